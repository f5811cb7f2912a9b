package ere.runtime;

import ere.adapter.config.JsonModelFile;
import ere.adapter.control.ControlSocket;
import ere.adapter.duckdb.DatabaseKind;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.RedisSettings;
import ere.adapter.redis.TrustStore;
import ere.app.operation.Workspace;
import ere.app.queue.BiteLimits;
import ere.app.queue.QueueFault;
import ere.app.resolve.ModelFile;
import ere.app.resolve.StoreUser;
import ere.app.resolve.TemporaryResolvers;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Every setting: a flag, else the environment, else {@code resolver.yaml}, else the default. The
 * two files are read when first needed. See docs/configuration.md.
 */
public final class Settings {

  private static final int LAST_PORT = 65_535;

  private final Variables variables;
  private final RedisSettings redis;
  private final BiteLimits biteLimits;
  private final String storage;
  private final DatabaseSettings databaseVariables;
  private final @Nullable Path resolverPath;
  private final @Nullable Path mappingPath;
  private final @Nullable Path modelPath;
  private final boolean withAtType;
  private final boolean takeOverQueue;
  private final boolean adoptSettings;
  private final int httpPort;
  private final Duration stuckAfter;
  private @Nullable ConfigFiles files;

  /** Throws {@link InvalidInputException} with every bad setting. */
  public static Settings of(Map<String, String> environment) {
    return new Settings(new Variables(environment));
  }

  public Settings(Variables variables) {
    this.variables = variables;
    redis = readRedis(variables);
    biteLimits = readBiteLimits(variables);
    storage = variables.oneOf("ERE_DUCKDB_STORAGE", "", "disk", "memory");
    databaseVariables =
        DatabaseSettings.of(
            variables.path("DUCKDB_PATH"),
            variables.parsed(
                "ERE_DUCKDB_MEMORY_LIMIT",
                "",
                String::strip,
                DatabaseSettings::isSize,
                "a size such as 2GB"),
            variables.integer("ERE_DUCKDB_THREADS", 0, 1, 4_096),
            variables.path("ERE_DUCKDB_TEMP_DIR"));
    resolverPath = variables.path("RESOLVER_CONFIG_PATH");
    mappingPath = variables.path("RDF_MAPPING_PATH");
    modelPath = variables.path("ERE_SPLINK_MODEL_PATH");
    withAtType = variables.flag("ERE_RESPONSE_AT_TYPE", true);
    takeOverQueue = variables.flag("ERE_TAKE_OVER_QUEUE", false);
    adoptSettings = variables.flag("ERE_ADOPT_SETTINGS", false);
    httpPort = variables.integer("ERE_HTTP_PORT", 0, 1, LAST_PORT);
    if (http().filter(InetSocketAddress::isUnresolved).isPresent()) {
      variables.problem("ERE_HTTP_BIND must be an address of this machine, such as 0.0.0.0.");
    }
    stuckAfter =
        Duration.ofSeconds(variables.integer("ERE_LIVENESS_SECONDS", 300, 1, Integer.MAX_VALUE));
    if (!variables.problems().isEmpty()) {
      try {
        ConfigFiles.read(resolverPath, mappingPath);
      } catch (InvalidInputException e) {
        variables.problem(String.valueOf(e.getMessage()));
      }
      throw new InvalidInputException(variables.problems());
    }
  }

  private static RedisSettings readRedis(Variables variables) {
    RedisSettings redis =
        new RedisSettings(
            variables.text("REDIS_HOST", "localhost"),
            variables.integer("REDIS_PORT", 6379, 1, LAST_PORT),
            variables.integer("REDIS_DB", 0, 0, Integer.MAX_VALUE),
            variables.text("REDIS_USERNAME", ""),
            variables.text("REDIS_PASSWORD", ""),
            variables.text("REDIS_TLS", "").equalsIgnoreCase("true"),
            variables.text("ERSYS_REQUEST_QUEUE", variables.peek("REQUEST_QUEUE", "ere_requests")),
            variables.text(
                "ERSYS_RESPONSE_QUEUE", variables.peek("RESPONSE_QUEUE", "ere_responses")),
            variables.path("REDIS_TLS_CA_FILE"));
    if (redis.requestQueue().equals(redis.responseQueue())) {
      variables.problem("ERSYS_REQUEST_QUEUE and ERSYS_RESPONSE_QUEUE must differ.");
    }
    Path authorities = redis.authorities();
    if (authorities != null && !redis.tls()) {
      variables.problem("REDIS_TLS_CA_FILE is set, so REDIS_TLS must be true.");
    } else if (authorities != null) {
      try {
        TrustStore.of(authorities);
      } catch (QueueFault e) {
        variables.problem("REDIS_TLS_CA_FILE: " + e.getMessage());
      }
    }
    if (!redis.tls() && !variables.peek("REDIS_TLS", "false").equalsIgnoreCase("false")) {
      LoggerFactory.getLogger(Settings.class).warn("TLS is off: only REDIS_TLS=true turns it on.");
    }
    return redis;
  }

  private static BiteLimits readBiteLimits(Variables variables) {
    BiteLimits usual = BiteLimits.DEFAULT;
    return new BiteLimits(
        variables.positive("ERE_BATCH_TARGET_SECONDS", usual.targetSeconds()),
        variables.integer("ERE_BATCH_MAX_MENTIONS", usual.maxMentions(), 1, Integer.MAX_VALUE),
        variables.whole("ERE_BATCH_MAX_BYTES", usual.maxBytes(), 1, Long.MAX_VALUE),
        Duration.ofMillis(
            variables.whole(
                "ERE_BATCH_LINGER_MS", usual.linger().toMillis(), 0, Integer.MAX_VALUE)));
  }

  private synchronized ConfigFiles files() {
    if (files == null) {
      files = ConfigFiles.read(resolverPath, mappingPath);
    }
    return files;
  }

  /** The type that the configuration's top level describes comes first. */
  public List<EntityType> types() {
    return files().types();
  }

  /** For commands that read or write RDF: it must fill the configured fields. */
  public RdfMapping mapping() {
    return files().checkedMapping();
  }

  public RedisSettings redis() {
    return redis;
  }

  public DatabaseSettings database() {
    boolean inMemory = storage.isEmpty() ? files().resolver().inMemory() : storage.equals("memory");
    return databaseVariables.at(inMemory ? null : databasePath());
  }

  /** The same for a database named on the command line, with its own model file beside it. */
  public Settings withDatabase(Path path) {
    Settings other =
        new Settings(
            variables.overridden(
                Map.of(
                    "DUCKDB_PATH",
                    path.toString(),
                    "ERE_DUCKDB_STORAGE",
                    "disk",
                    "ERE_SPLINK_MODEL_PATH",
                    "")));
    other.files = files();
    return other;
  }

  /** The same with the bundled settings of persons, if those are asked for and not configured. */
  public Settings withBundledType(String name) {
    Settings other = new Settings(variables);
    other.files = files().withBundledType(name);
    return other;
  }

  private Path databasePath() {
    Path given = databaseVariables.path();
    if (given != null) {
      return given;
    }
    String configured = files().resolver().databasePath();
    return Path.of(configured.isEmpty() ? "data/app.duckdb" : configured);
  }

  /**
   * The files that are read, which no output may replace. A model put in the worker's own file
   * could come into force without being adopted.
   */
  public List<Path> configurationFiles() {
    return Stream.of(resolverPath, mappingPath, modelFile().orElse(null))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The Splink model file. A database in memory has one only if it is named. */
  public Optional<Path> modelFile() {
    return Optional.ofNullable(modelPath)
        .or(
            () ->
                Optional.ofNullable(database().path())
                    .map(path -> Path.of(path + ".splink_model.json")));
  }

  /** Opens the configured database, creating it or taking it over if need be. */
  public Workspace openWorkspace(String author) {
    return open(author, StoreUser.Rights.FOLLOW);
  }

  /** The same for a passing command, which must not record its settings in the store. */
  Workspace visitWorkspace() {
    return open(operator(), StoreUser.Rights.VISIT);
  }

  private Workspace open(String author, StoreUser.Rights rights) {
    ModelFile copy = modelFile().<ModelFile>map(JsonModelFile::new).orElse(ModelFile.NONE);
    return Workspaces.open(
        database(),
        types(),
        new StoreUser(author, adoptSettings ? StoreUser.Rights.ADOPT : rights),
        copy);
  }

  public TemporaryResolvers temporaryResolvers() {
    return new TemporaryResolver(
        databaseVariables, new StoreUser(operator(), StoreUser.Rights.FOLLOW));
  }

  DatabaseKind databaseKind() {
    return DatabaseKind.of(database(), new PythonEngine(types().get(0)));
  }

  ControlSocket controlSocket() throws IOException {
    Path path = database().path();
    return path == null
        ? ControlSocket.ofQueue(redis + "/" + redis.requestQueue())
        : ControlSocket.beside(path);
  }

  /** What callers of {@code ere serve} must present; empty for none. */
  public String serveToken() {
    return variables.peek("ERE_SERVE_TOKEN", "");
  }

  /** Who the history names for what a command changes. */
  public String operator() {
    return variables.text(
        "ERE_OPERATOR", variables.peek("SUDO_USER", System.getProperty("user.name")));
  }

  /** Who the history names for what the worker changes. */
  public String workerName() {
    String host = variables.peek("HOSTNAME", "");
    return variables.text("ERE_WORKER_NAME", host.isEmpty() ? "worker" : "worker@" + host);
  }

  BiteLimits biteLimits() {
    return biteLimits;
  }

  /** A bite's deliberate wait does not count. */
  Duration stuckAfter() {
    return stuckAfter.plus(biteLimits.linger());
  }

  /** Each variable with the value in force, the password hidden. */
  public Map<String, String> effective() {
    Map<String, String> shown = new TreeMap<>(variables.used());
    DatabaseSettings database = database();
    shown.put("REDIS_PASSWORD", redis.password().isEmpty() ? "" : "(hidden)");
    shown.put("REDIS_TLS", String.valueOf(redis.tls()));
    shown.put("ERE_DUCKDB_STORAGE", database.path() == null ? "memory" : "disk");
    shown.put("DUCKDB_PATH", Objects.toString(database.path(), ""));
    shown.put("ERE_DUCKDB_THREADS", String.valueOf(database.threads()));
    shown.put("ERE_DUCKDB_MEMORY_LIMIT", database.memoryLimit());
    shown.put(
        "ERE_DUCKDB_TEMP_DIR",
        Objects.toString(
            database.tempDir(), database.path() == null ? "" : database.path() + ".tmp"));
    shown.put("RESOLVER_CONFIG_PATH", Objects.toString(resolverPath, "(bundled)"));
    shown.put("RDF_MAPPING_PATH", Objects.toString(mappingPath, "(bundled)"));
    shown.put("ERE_SPLINK_MODEL_PATH", modelFile().map(Path::toString).orElse(""));
    shown.put("ERE_TAKE_OVER_QUEUE", String.valueOf(takeOverQueue()));
    shown.put("ERE_HTTP_PORT", httpPort == 0 ? "(off)" : String.valueOf(httpPort));
    shown.put("ERE_HTTP_BIND", httpBind());
    shown.put("ERE_WORKER_NAME", workerName());
    shown.put("ERE_OPERATOR", operator());
    shown.put("ERE_LOG_LEVEL", LogLevel.of(variables, true).name());
    return shown;
  }

  private String httpBind() {
    return variables.text("ERE_HTTP_BIND", "127.0.0.1");
  }

  boolean withAtType() {
    return withAtType;
  }

  /** A database in memory is a new one at every start. */
  boolean takeOverQueue() {
    return takeOverQueue || database().path() == null;
  }

  Optional<InetSocketAddress> http() {
    return httpPort == 0
        ? Optional.empty()
        : Optional.of(new InetSocketAddress(httpBind(), httpPort));
  }
}
