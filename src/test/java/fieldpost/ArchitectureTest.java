package fieldpost;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static fieldpost.ProductClasses.FIELDPOST;
import static fieldpost.ProductClasses.packages;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import jakarta.persistence.EntityManager;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Controller;
import org.springframework.stereotype.Service;

/** What may use what, and what it is called. */
class ArchitectureTest {
    @ParameterizedTest(name = "{0} uses only: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            engine                | ''
            systems               | engine
            systems.*.rules       | engine
            systems.*.staff       | engine systems.*.rules
            systems.*.report      | engine systems.*.rules systems.*.staff
            systems.*.commander   | engine systems.*.rules systems.*.staff systems.*.report
            files                 | engine
            render                | engine
            simulation            | engine files render
            cli                   | engine files render simulation
            server                | engine files render simulation
            """)
    void arrowsPointOneWay(String from, String allowed) {
        classes()
                .that()
                .resideInAnyPackage(packages(from))
                .should()
                .onlyDependOnClassesThat(
                        resideOutsideOfPackage("fieldpost..").or(resideInAnyPackage(packages(from + " " + allowed))))
                .check(FIELDPOST);
    }

    /** The engine holds types that know both sides. Of a scenario, only its objectives are told to the players. */
    @Test
    void theComputerCommanderTouchesNothingThatHoldsTheTruth() {
        List<Class<?>> secret = List.of(
                Scenario.class,
                Scenario.Side.class,
                Scenario.Formation.class,
                ScenarioEntry.class,
                GameSetup.class,
                Battle.class,
                Umpire.class,
                Resolution.class,
                OrderFile.class);
        noClasses()
                .that()
                .resideInAnyPackage(packages("systems.*.commander"))
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                                "hold the truth",
                                (JavaClass type) -> secret.stream().anyMatch(type::isEquivalentTo))
                        .or(JavaClass.Predicates.belongToAnyOf(Truth.class)))
                .check(FIELDPOST);
    }

    @Test
    void theTopIsSevenPackages() {
        assertThat(FIELDPOST.getPackage("fieldpost").getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrder("engine", "systems", "files", "render", "simulation", "cli", "server");
    }

    /** Each package's own classes and each of its sub-packages, whole, are the nodes. */
    @Test
    void thereIsNoCycleAtAnyDepth() {
        JavaPackage root = FIELDPOST.getPackage("fieldpost");
        Stream.concat(Stream.of(root), root.getSubpackagesInTree().stream())
                .filter(parent -> !parent.getSubpackages().isEmpty())
                .forEach(parent -> slices().assignedFrom(childrenOf(parent.getName()))
                        .should()
                        .beFreeOfCycles()
                        .check(FIELDPOST));
    }

    private static SliceAssignment childrenOf(String parent) {
        return new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String path = type.getPackageName() + ".";
                return path.startsWith(parent + ".")
                        ? SliceIdentifier.of(parent + "."
                                + path.substring(parent.length() + 1).replaceFirst("\\..*", ""))
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "the parts of " + parent;
            }
        };
    }

    @Test
    void noSystemUsesAnother() {
        slices().matching("fieldpost.systems.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAnyPackage(packages("systems.common")))
                .check(FIELDPOST);
    }

    @Test
    void eachSystemReadsItsSwitchesInOnePlace() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("systems"))
                .and()
                .haveSimpleNameNotEndingWith("RulesInForce")
                .should()
                .accessClassesThat()
                .belongToAnyOf(RuleSwitches.class)
                .check(FIELDPOST);
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(packages("systems"))
                .should()
                .haveRawType(RuleSwitches.class)
                .check(FIELDPOST);
    }

    @Test
    void noTwoFilesHaveOneName() {
        assertThat(FIELDPOST.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void springsClassesAreNamedForTheirPart() {
        classes()
                .that()
                .areMetaAnnotatedWith(Controller.class)
                .should()
                .haveSimpleNameEndingWith("Controller")
                .check(FIELDPOST);
        classes()
                .that()
                .areAnnotatedWith(Service.class)
                .should()
                .haveSimpleNameEndingWith("Service")
                .check(FIELDPOST);
    }

    @Test
    void sqlStandsInRepositories() {
        noClasses()
                .that()
                .haveNameNotMatching(".*Repository(\\$.*)?")
                .should()
                .accessClassesThat(resideInAnyPackage("org.springframework.jdbc.core..", "org.postgresql.copy..")
                        .or(assignableTo(Statement.class))
                        .or(assignableTo(EntityManager.class)))
                .check(FIELDPOST);
    }

    @Test
    void settingsComeInRecords() {
        assertThat(FIELDPOST.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .noneMatch(use -> use.getTargetClass().isEquivalentTo(Value.class));
    }

    @Test
    void theRulesArePure() {
        String[] pure = packages("engine systems");
        classes()
                .that()
                .resideInAnyPackage(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "fieldpost..",
                        "java.lang..",
                        "java.util..",
                        "java.time",
                        "java.text",
                        "java.nio",
                        "java.nio.charset",
                        "java.security",
                        "javax.crypto..",
                        "com.ibm.icu.text",
                        "org.jspecify..")
                .check(FIELDPOST);
        noClasses()
                .that()
                .resideInAnyPackage(pure)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, Clock.class, Instant.class, System.class)
                .orShould()
                .callMethod(LocalTime.class, "now")
                .orShould()
                .callMethod(Math.class, "random")
                .check(FIELDPOST);
    }

    @Test
    void oneClassOfTheRulesUsesIcu() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("engine systems"))
                .and()
                .doNotHaveFullyQualifiedName("fieldpost.engine.wording.Wording")
                .and()
                .haveNameNotMatching(".*\\.Wording\\$.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.ibm.icu..")
                .check(FIELDPOST);
    }

    @Test
    void commandsNeedNoSpring() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("files render simulation cli server.campaign.rules"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(FIELDPOST);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(FIELDPOST.stream().map(type -> type.getPackage()).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    /** Nested, so that one process of the tests reads the classes and not two. */
    @Nested
    class Secrecy extends SecrecyRules {}
}
