package ere.app.store;

/** Another process has the database open. */
public final class StoreBusy extends StoreFault {
  private static final long serialVersionUID = 1;

  public StoreBusy(String message) {
    super(message);
  }
}
