package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ere.domain.mention.Hints;
import ere.testing.Client;
import ere.testing.CommandRun;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

class RedisLoginTest {
  private static final String SECRET = "s3cret pass";

  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void settings() {
    environment.putAll(
        Map.of("REDIS_HOST", "127.0.0.1", "DUCKDB_PATH", folder.resolve("app.duckdb").toString()));
  }

  @Test
  void aPasswordLogsInAndAWrongOneStopsTheStart() {
    try (RedisServer server = new RedisServer(folder, "--requirepass", SECRET);
        Jedis redis = server.connect()) {
      redis.auth(SECRET);
      redis.select(3);
      environment.putAll(Map.of("REDIS_PORT", "" + server.port(), "REDIS_DB", "3"));
      assertRefused("NOAUTH");
      environment.put("REDIS_PASSWORD", "wrong " + SECRET);
      assertRefused("WRONGPASS");
      environment.put("REDIS_PASSWORD", SECRET);
      assertServes(redis);
    }
  }

  @Test
  void aUserWithTheDocumentedRightsServes() {
    try (RedisServer server = new RedisServer(folder);
        Jedis redis = server.connect()) {
      redis.aclSetUser(
          "ere", "on", ">" + SECRET, "~ere_requests*", "~ere_responses", "+@all", "-@dangerous");
      environment.putAll(
          Map.of(
              "REDIS_PORT",
              "" + server.port(),
              "REDIS_USERNAME",
              "nobody",
              "REDIS_PASSWORD",
              SECRET));
      assertRefused("WRONGPASS");
      environment.put("REDIS_USERNAME", "ere");
      assertServes(redis);
    }
  }

  @Test
  void tlsNeedsATrustedCertificate() throws Exception {
    try (RedisServer server = tlsServer("ip:127.0.0.1");
        Jedis redis = server.connect()) {
      assertRefused("PKIX");
      environment.put("REDIS_TLS_CA_FILE", folder.resolve("key.pem").toString());
      assertRefused("REDIS_TLS_CA_FILE");
      environment.put("REDIS_TLS_CA_FILE", folder.resolve("certificate.pem").toString());
      assertServes(redis);
    }
  }

  @Test
  void tlsRefusesATrustedCertificateForAnotherHost() throws Exception {
    RedisServer server = tlsServer("dns:other.invalid");
    try (server) {
      environment.put("REDIS_TLS_CA_FILE", folder.resolve("certificate.pem").toString());
      assertRefused("subject alternative names");
    }
  }

  private void assertRefused(String reason) {
    try (CommandRun worker = new CommandRun(environment)) {
      assertThat(worker.awaitExit()).isEqualTo(1);
      assertThat(worker.out()).contains(reason).doesNotContain(SECRET);
    }
  }

  private void assertServes(Jedis redis) {
    try (CommandRun worker = new CommandRun(environment)) {
      worker.awaitOutput(EreProcess.READY);
      Client.push(
          redis,
          List.of(Client.request(Map.of("mention_id", "m", "legal_name", "Alder"), Hints.NONE)));
      worker.awaitOutput("ere.batch");
      assertThat(new Client().collect(redis))
          .singleElement()
          .matches(response -> !response.isError());
      for (String command : List.of("check", "status")) {
        CommandRun run = new CommandRun(environment, command);
        assertThat(run.awaitExit()).as(run.out() + run.err()).isZero();
      }
    }
  }

  private RedisServer tlsServer(String name) throws Exception {
    assumeFalse(
        output(RedisServer.executable(), "--port", "0", "--tls-port", "0")
            .contains("Bad directive"),
        "this Redis was built without TLS");
    Path store = folder.resolve("store.p12");
    output(
        Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
        "-genkeypair",
        "-keyalg",
        "EC",
        "-alias",
        "redis",
        "-dname",
        "CN=redis",
        "-ext",
        "san=" + name,
        "-startdate",
        "-1d",
        "-keystore",
        store.toString(),
        "-storepass",
        "password");
    KeyStore keys = KeyStore.getInstance(store.toFile(), "password".toCharArray());
    int port = RedisServer.freePort();
    environment.putAll(Map.of("REDIS_PORT", "" + port, "REDIS_TLS", "True"));
    return new RedisServer(
        folder,
        "--tls-port",
        "" + port,
        "--tls-auth-clients",
        "no",
        "--tls-cert-file",
        pem("certificate.pem", "CERTIFICATE", keys.getCertificate("redis").getEncoded()),
        "--tls-key-file",
        pem("key.pem", "PRIVATE KEY", keys.getKey("redis", "password".toCharArray()).getEncoded()));
  }

  private String pem(String file, String kind, byte[] encoded) throws IOException {
    return Files.writeString(
            folder.resolve(file),
            "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                .formatted(kind, Base64.getMimeEncoder().encodeToString(encoded), kind))
        .toString();
  }

  private String output(String... command) throws IOException {
    return new String(
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start()
            .getInputStream()
            .readAllBytes(),
        UTF_8);
  }
}
