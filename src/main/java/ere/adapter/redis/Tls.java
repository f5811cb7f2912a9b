package ere.adapter.redis;

import ere.app.queue.QueueFault;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.SslOptions;

/** Whom to trust. The server's certificate and its host name are always verified. */
public final class Tls {
  /** The store holds only public certificates, and never leaves memory. */
  private static final String STORE_PASSWORD = "public";

  private Tls() {}

  /** Trusts the certificates in a PEM file, or for null those that the JVM trusts. */
  public static SslOptions trusting(@Nullable Path authorities) {
    if (authorities == null) {
      return SslOptions.defaults();
    }
    try (InputStream pem = Files.newInputStream(authorities)) {
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      for (Certificate authority :
          CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        store.setCertificateEntry("authority-" + store.size(), authority);
      }
      if (store.size() == 0) {
        throw new QueueFault(authorities + " holds no certificate.");
      }
      ByteArrayOutputStream stored = new ByteArrayOutputStream();
      store.store(stored, STORE_PASSWORD.toCharArray());
      return SslOptions.builder()
          .trustStoreType("PKCS12")
          .truststore(
              () -> new ByteArrayInputStream(stored.toByteArray()), STORE_PASSWORD.toCharArray())
          .build();
    } catch (IOException | GeneralSecurityException e) {
      throw new QueueFault(authorities + " cannot be read as PEM certificates.");
    }
  }
}
