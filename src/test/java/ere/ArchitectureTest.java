package ere;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .withImportOption(new ImportOption.DoNotIncludeJars())
          .importPackages("ere");

  @Test
  void theDomainUsesOnlyTheJdkAndTextLibraries() {
    classes()
        .that()
        .resideInAPackage("ere.domain..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "ere.domain..",
            "java..",
            "org.jspecify..",
            "com.ibm.icu..",
            "org.apache.commons.text..",
            "org.apache.commons.validator.routines.checkdigit..")
        .check(PRODUCT);
  }

  @Test
  void useCasesKnowNoAdapter() {
    classes()
        .that()
        .resideInAPackage("ere.app..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("ere.app..", "ere.domain..", "java..", "org.jspecify..", "org.slf4j..")
        .check(PRODUCT);
  }

  @Test
  void adaptersDoNotKnowTheCommandLine() {
    noClasses()
        .that()
        .resideInAPackage("ere.adapter..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ere.cli..", "picocli..")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "redis.clients.., ere.adapter.redis..",
    "org.duckdb.., ere.adapter.duckdb..",
    "org.apache.jena.., ere.adapter.rdf.."
  })
  void aLibraryStaysInItsAdapter(String library, String adapter) {
    noClasses()
        .that()
        .resideOutsideOfPackage(adapter)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandLineReadsTheEnvironment() {
    noClasses()
        .that()
        .resideOutsideOfPackage("ere.cli..")
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .check(PRODUCT);
  }

  @Test
  void theCoreHasNoStaticVariables() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage("ere.domain..", "ere.app..")
        .should()
        .beFinal()
        .check(PRODUCT);
  }
}
