package ere.app.queue;

/** Watches the worker, for logs, metrics and health checks. Calls must not throw. */
public interface Observer {
  /** The loop came round: working, idle or waiting for the queue, but not failing on the store. */
  default void alive() {}

  /** The worker began to serve, or was interrupted by a fault. */
  default void serving(boolean serving) {}

  /** The queue was found to have lost what it had acknowledged. */
  default void queueRewound() {}

  /** Called off the deciding thread, in order. */
  default void finished(BiteReport bite) {}
}
