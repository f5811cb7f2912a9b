package ere.cli;

import ere.adapter.redis.CallServer;
import ere.runtime.Failures;
import ere.runtime.Preload;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs other processes' operations in the worker, beside the resolving thread. */
public final class OperationServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(OperationServer.class);

  private final Workspace workspace;
  private final Settings settings;
  private final CallServer calls;

  public OperationServer(Workspace workspace, Settings settings) throws IOException {
    this.workspace = workspace;
    this.settings = settings;
    calls =
        new CallServer(
            settings.redis(),
            WorkerAddress.publish(settings.database().path()),
            task -> Preload.daemon("commands", task));
  }

  public void start() {
    calls.start(this::serve);
  }

  private Optional<String> serve(byte[] call, OutputStream out) {
    try {
      StoreOperation operation = StoreOperations.decode(call);
      LOG.debug("Running {} for a command.", StoreOperations.name(operation.getClass()));
      StoreAccess.perform(operation, workspace, settings, out);
      return Optional.empty();
    } catch (IOException | RuntimeException failure) {
      return Optional.of(Failures.describe(failure));
    }
  }

  @Override
  public void close() {
    calls.close();
  }
}
