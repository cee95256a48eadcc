package fieldpost;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static fieldpost.ProductClasses.FIELDPOST;
import static fieldpost.ProductClasses.packages;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.SideView;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.store.Game;
import org.junit.jupiter.api.Test;
import org.springframework.stereotype.Controller;

/** Code that serves a side cannot reach what the side may not know. */
abstract class SecrecyRules {
    /** The mail that a commander sends, his pages, and whatever stands beside the services that hand out his side's share. */
    private static final DescribedPredicate<JavaClass> COMMANDERS_CODE = describe(
            "commanders' code",
            type -> resideInAnyPackage(packages("server.inbox server.game.orders"))
                            .test(type)
                    || (resideInAnyPackage(packages("server.game.command server.game.rehearsal"))
                                    .test(type)
                            && !isService(type))
                    || (type.isAnnotatedWith(Controller.class)
                            && type.getMethods().stream()
                                    .flatMap(route -> route.getRawParameterTypes().stream())
                                    .anyMatch(proof -> proof.isEquivalentTo(SeatAccess.class))));

    private static boolean isService(JavaClass type) {
        return type.getName().matches(".*(Service|Job|Repository)(\\$.*)?");
    }

    @Test
    void onlyUmpiresAndTheSystemsThatMakeThemSeeAnUmpiresPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fieldpost.systems.*.umpire..")
                .and()
                .areNotAssignableTo(RuleSystem.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fieldpost.systems.*.umpire..")
                .check(FIELDPOST);
    }

    @Test
    void whatServesASideHasNoWayToTheTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("systems.*.staff systems.*.report"))
                .or(COMMANDERS_CODE)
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
                        GameSetup.class,
                        Umpire.class,
                        Seed.class)
                .check(FIELDPOST);
    }

    @Test
    void whatServesASideHasNoneOfTheRefereesServices() {
        noClasses()
                .that(COMMANDERS_CODE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("server.game.turns server.game.seats server.archives"))
                .check(FIELDPOST);
    }

    @Test
    void onlyAGamesRowGivesAccessToIt() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Game.class)
                .should()
                .callConstructorWhere(
                        target(owner(belongToAnyOf(SeatAccess.class, RefereeAccess.class, DebriefingAccess.class))))
                .check(FIELDPOST);
    }

    @Test
    void noPageTouchesAGamesRows() {
        noClasses()
                .that()
                .areMetaAnnotatedWith(Controller.class)
                .or(COMMANDERS_CODE)
                .or()
                .resideOutsideOfPackages(packages("server.game server.campaign server.archives"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fieldpost.server.game.store")
                .check(FIELDPOST);
    }
}
