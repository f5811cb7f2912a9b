package ere.adapter.redis;

import ere.app.queue.QueueFault;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;

/** The certificates of a PEM file, in the form that Java's TLS takes. */
public final class TrustStore {
  static final String TYPE = "PKCS12";

  /** The store holds only public certificates, and never leaves memory. */
  static final String PASSWORD = "public";

  private TrustStore() {}

  /** Throws {@link QueueFault} for a file that holds none. */
  public static byte[] of(Path authorities) {
    try (InputStream pem = Files.newInputStream(authorities)) {
      KeyStore store = KeyStore.getInstance(TYPE);
      store.load(null, null);
      for (Certificate authority :
          CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        store.setCertificateEntry("authority-" + store.size(), authority);
      }
      if (store.size() == 0) {
        throw new QueueFault(authorities + " holds no certificate.");
      }
      ByteArrayOutputStream stored = new ByteArrayOutputStream();
      store.store(stored, PASSWORD.toCharArray());
      return stored.toByteArray();
    } catch (IOException | GeneralSecurityException e) {
      throw new QueueFault(authorities + " cannot be read as PEM certificates.");
    }
  }
}
