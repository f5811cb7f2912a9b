package ere;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.Sql;
import ere.app.resolve.Ledger;
import ere.app.resolve.Models;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.Storage;
import ere.app.store.Store;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import java.nio.file.Path;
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
            "com.google.common.net..",
            "com.google.common.collect..",
            "com.google.i18n.phonenumbers..",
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
  void adaptersKnowNeitherTheCommandLineNorHowTheyArePutTogether() {
    noClasses()
        .that()
        .resideInAPackage("ere.adapter..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ere.cli..", "ere.runtime..", "picocli..")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "redis.clients.., ere.adapter.redis..",
    "org.duckdb.., ere.adapter.duckdb..",
    "picocli.., ere.cli..",
    "org.eclipse.jetty.., ere.adapter.http..",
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
  void packagesFormNoCycle() {
    slices().matching("ere.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void sqlStaysWithDuckDb() {
    noClasses()
        .that()
        .resideOutsideOfPackages("ere.adapter.duckdb")
        .should()
        .dependOnClassesThat(resideInAPackage("java.sql..").or(belongToAnyOf(Sql.class)))
        .check(PRODUCT);
  }

  @Test
  void commandsReachAStoreOnlyThroughOperations() {
    noClasses()
        .that()
        .resideInAPackage("ere.cli..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "ere.adapter.index", "ere.adapter.control", "java.util.concurrent.locks")
                .or(
                    belongToAnyOf(
                        Database.class,
                        Ledger.class,
                        Models.class,
                        Store.class,
                        Storage.class,
                        Transaction.class)))
        .orShould()
        .callMethodWhere(target(owner(equivalentTo(Resolver.class))))
        .check(PRODUCT);
  }

  @Test
  void onlyTheRulesOfClustersMakeDecisions() {
    noClasses()
        .that()
        .resideOutsideOfPackages("ere.domain.cluster", "ere.adapter.duckdb")
        .should()
        .callConstructorWhere(target(owner(equivalentTo(Decision.class))))
        .orShould()
        .callMethodWhere(
            target(owner(assignableTo(Clusters.class)))
                .and(target(nameMatching("leave|setFounder"))))
        .check(PRODUCT);
  }

  @Test
  void everyPackageSaysWhatItIsFor() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
        .allSatisfy(
            name ->
                assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                    .exists());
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
