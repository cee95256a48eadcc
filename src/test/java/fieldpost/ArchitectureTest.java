package fieldpost;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import fieldpost.dice.Seed;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.Resolution;
import fieldpost.engine.Scenario;
import fieldpost.engine.Setup;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.fog.SideView;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses FIELDPOST = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("fieldpost");

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(name -> "fieldpost." + name + "..")
                .toArray(String[]::new);
    }

    @ParameterizedTest(name = "{0} uses only: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            map               | ''
            dice              | ''
            rulebook          | ''
            orders            | map dice rulebook
            fog               | map dice rulebook orders
            engine            | map dice rulebook orders fog
            systems           | map dice rulebook orders fog engine
            systems.*.rules   | map dice rulebook orders fog engine
            systems.*.staff   | map rulebook orders fog engine systems.*.rules
            systems.*.report  | map rulebook orders fog engine systems.*.rules systems.*.staff
            format            | map dice rulebook orders fog engine
            render            | map dice rulebook orders fog engine
            campaign          | dice rulebook orders engine format
            simulation        | map dice rulebook orders fog engine format render
            cli               | map dice rulebook orders fog engine format render simulation
            database          | ''
            outbox            | ''
            account           | outbox
            jobs              | format
            game              | map dice rulebook orders fog engine format render simulation campaign account outbox jobs
            inbox             | rulebook orders fog engine format account outbox game
            library           | map dice rulebook orders fog engine format render simulation account game jobs
            backdrop          | map engine format render account game library
            cartography       | map orders engine format backdrop
            web               | map dice rulebook orders fog engine format render simulation campaign account outbox game library backdrop cartography jobs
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

    @Test
    void noSystemUsesAnother() {
        slices().matching("fieldpost.systems.(*)..")
                .should()
                .notDependOnEachOther()
                .check(FIELDPOST);
    }

    @Test
    void theRulesArePure() {
        String[] pure = packages("map dice rulebook orders fog engine systems");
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
    void commandsNeedNoSpring() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("format render simulation campaign cli"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(FIELDPOST);
    }

    @Test
    void whatServesASideHasNoWayToTheTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("inbox web.commander web.messages systems.*.staff systems.*.report"))
                .or()
                .implement(SideView.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Truth.class,
                        Event.class,
                        Battle.class,
                        Resolution.class,
                        Scenario.class,
                        Setup.class,
                        Umpire.class,
                        Seed.class)
                .check(FIELDPOST);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(FIELDPOST.stream().map(type -> type.getPackage()).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    /** A {@code Chair} or {@code Desk} is made from a game's row, so nobody else can make one either. */
    @Test
    void onlyTheGamesOwnServicesTouchItsRows() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fieldpost.game..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fieldpost.game.store")
                .check(FIELDPOST);
    }

    @Test
    void whatServesASideHasNoneOfTheRefereesServices() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("inbox web.commander"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("game.turns game.seats game.archives"))
                .check(FIELDPOST);
    }
}
