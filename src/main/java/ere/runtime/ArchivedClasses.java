package ere.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Java archives the classes that one run has loaded. The run of {@code bin/ere-archive} only
 * resolves a file, so it also loads what the worker and the other commands begin with.
 */
final class ArchivedClasses {
  private static final List<String> FOLDERS =
      List.of("ere/", "redis/clients/jedis/", "org/eclipse/jetty/", "io/prometheus/");
  private static final String ENDING = ".class";

  private ArchivedClasses() {}

  static void loadIfAsked() {
    if (!Boolean.getBoolean("ere.archiving")) {
      return;
    }
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(ENDING) && FOLDERS.stream().anyMatch(name::startsWith))
          .forEach(
              name -> load(name.substring(0, name.length() - ENDING.length()).replace('/', '.')));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, ArchivedClasses.class.getClassLoader());
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      // It needs an optional library, so ere never uses it.
    }
  }
}
