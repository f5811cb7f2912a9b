package ere.app.queue;

/** Watches the worker, for logs, metrics and health checks. Calls must not throw. */
public interface Observer {
  /** The loop came round, whether it is working, idle or waiting out a fault. */
  default void alive() {}

  /** The worker began to serve, or was interrupted by a fault. */
  default void serving(boolean serving) {}

  /** Called off the deciding thread, in order. */
  default void finished(BiteReport bite) {}
}
