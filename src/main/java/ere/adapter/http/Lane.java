package ere.adapter.http;

import ere.app.Threads;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.component.AbstractLifeCycle;

/** Works on a few requests at a time. The others wait in order, and hold no thread. */
final class Lane extends AbstractLifeCycle implements Executor {
  private static final int MAX_WAITING = 256;
  private static final int SECONDS_TO_FINISH = 5;

  private final ThreadPoolExecutor threads;

  Lane(String name, int width) {
    threads =
        new ThreadPoolExecutor(
            width,
            width,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING),
            task -> Threads.daemon(name, task),
            (task, full) -> {
              throw Refusal.busy();
            });
  }

  @Override
  public void execute(Runnable work) {
    threads.execute(work);
  }

  /** The work in hand may finish, since the store is closed next. */
  @Override
  protected void doStop() throws InterruptedException {
    threads.shutdown();
    threads.getQueue().clear();
    threads.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
  }
}
