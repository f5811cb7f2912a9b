package ere.app.resolve;

/**
 * Who opens a store, and what may happen if the configuration is not the one that it was last used
 * with.
 *
 * @param author who the history names for what changes
 */
public record StoreUser(String author, Rights rights) {
  public static final String HOW_TO_ADOPT =
      "Restore the configuration, or set ERE_ADOPT_SETTINGS=true for one start: stored mentions and clusters stay as they are.";

  public static final String HOW_TO_VISIT =
      "Give this command the worker's RESOLVER_CONFIG_PATH, or start the worker once with the new settings.";

  public enum Rights {
    /** A passing command, which changes stored settings and models only to upgrade them. */
    VISIT,
    /** New settings are recorded, unless they would drop a stored field or a frozen model. */
    FOLLOW,
    /** Even those are. */
    ADOPT
  }

  public boolean isVisitor() {
    return rights == Rights.VISIT;
  }

  public boolean mayDrop() {
    return rights == Rights.ADOPT;
  }
}
