package ere.cli;

import ere.adapter.file.Output;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The register that a file is linked to, and how it is read: a picocli mixin. */
final class RegisterOptions {
  private static final String UTF_8 = "UTF-8";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "REGISTER",
      description = "A file of any format that FILE may have, or a store.")
  private Path register;

  @Option(
      names = "--to-column",
      paramLabel = "FIELD=HEADER",
      description = "As --column, for the register. id=HEADER names the column of its ids.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--to-country",
      paramLabel = "COUNTRY",
      description = "As --country, for the register.")
  private @Nullable String country;

  @Option(
      names = "--to-encoding",
      paramLabel = "NAME",
      description = "As --encoding, for the register.")
  private String encoding = UTF_8;

  @Option(names = "--to-sheet", paramLabel = "NAME", description = "As --sheet, for the register.")
  private @Nullable String sheet;

  private boolean isStore;

  /** On the register, if that is a store. */
  Invocation applyTo(Invocation invocation, Path input) {
    isStore = OpenRegister.isStore(register);
    if (register.toString().equals("-") && input.toString().equals("-")) {
      throw new InvalidInputException("Only one of the two files can be standard input.");
    }
    if (isStore
        && (!columns.isEmpty() || country != null || sheet != null || !encoding.equals(UTF_8))) {
      throw new InvalidInputException(
          "%s is a store, and the --to- options say how to read a file.".formatted(register));
    }
    return isStore ? invocation.onStore(register) : invocation;
  }

  /** An output that replaces neither the register nor the other files. */
  Output output(Invocation invocation, @Nullable Path file, @Nullable Path... others)
      throws IOException {
    return isStore
        ? invocation.outputOfStore(file, others)
        : invocation.output(
            file, Stream.concat(Stream.of(others), Stream.of(register)).toArray(Path[]::new));
  }

  /**
   * @param check sees a file's headers before its rows are read
   */
  OpenRegister open(
      FileOptions ofInput, Invocation invocation, boolean quiet, Consumer<List<String>> check) {
    return isStore
        ? OpenRegister.ofStore(invocation)
        : OpenRegister.ofFile(
            register,
            ofInput.forAnother(columns, country, encoding, sheet),
            invocation,
            quiet,
            message -> message.replaceAll("--(column|country|encoding|sheet)\\b", "--to-$1"),
            check);
  }
}
