package ere.cli;

import ere.domain.text.OneLine;
import ere.runtime.Checkup;
import ere.runtime.Settings;
import java.io.PrintStream;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description =
        "Prints the settings, and tests Redis and the database. It hides the password, and creates and migrates nothing.",
    footer = {"%nExample:", "  REDIS_HOST=redis.example.org REDIS_TLS=true ere check"})
final class CheckCommand implements Action {
  @Mixin private StoreOption store;

  @Override
  public int run(Invocation invocation) {
    Settings settings = store.applyTo(invocation).settings();
    PrintStream out = invocation.out();
    settings.effective().forEach((name, value) -> out.println(name + "=" + OneLine.of(value)));
    out.println();
    List<Checkup.Finding> findings = Checkup.of(settings);
    for (Checkup.Finding finding : findings) {
      out.println(finding.part() + (finding.ok() ? ": ok, " : ": FAILED. ") + finding.text());
      finding.risks().forEach(risk -> out.println("  Warning: " + risk));
    }
    return findings.stream().allMatch(Checkup.Finding::ok) ? 0 : 1;
  }
}
