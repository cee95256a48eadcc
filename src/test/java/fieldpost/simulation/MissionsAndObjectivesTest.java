package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Report;
import fieldpost.files.yaml.ScenarioFile;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissionsAndObjectivesTest {
    private static GameSetup<?> open(String name) {
        return ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crossroads    | blue     | Village, 10 points. Losses score nothing.
            breakthrough  | attacker | Norden, 8 points; Suden, 8 points. Each of our battalions that ends in 3301-4224 scores 3.
            breakthrough  | defender | Suden, 8 points. Losses score nothing, but an unanswered hit scores 1, a close combat won 2
            landing-party | colonial | Signal Station, 20 points; Farm, 15 points. Each man that the enemy loses scores 1 point.
            """)
    void theBriefingAndTheRulesPageSayWhatScores(String name, String side, String words) {
        GameSetup<?> setup = open(name);
        Objective first = setup.scenario().objectives().get(0);

        assertThat(setup.deploy(Seed.ofPhrase(""), List.of())
                        .view(side)
                        .situation()
                        .briefing()
                        .toString())
                .contains(words);
        assertThat(setup.umpire().tables())
                .filteredOn(table -> table.title().toString().equals("Objectives of this battle"))
                .singleElement()
                .satisfies(table -> assertThat(table.rows())
                        .map(List::toString)
                        .contains(List.of(first.place().name(), first.points()).toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "crossroads, blue, first, Village",
        "glitz-and-gritz, attacker, west, Glitz",
        "landing-party, russian, sailors, Farm"
    })
    void aMissionIsDrawnAtOnceAndIsBeforeBothCommandersAsTheyWrite(
            String name, String side, String formation, String place) {
        Battle<?> battle = open(name).deploy(Seed.ofPhrase(""), List.of());
        List<Submission> orders = List.of(Submission.of(side, 0, "mission " + formation + " attack " + place));
        Predicate<MapMark> isDrawn =
                mark -> mark.kind() == MapMark.Kind.MISSION && mark.formation().equals(formation);

        assertThat(battle.view(side).check(orders).marks()).anyMatch(isDrawn);
        Report next = battle.resolve(orders, List.of()).next().view(side).situation();
        String called = next.heading().formations().stream()
                .filter(each -> each.id().equals(formation))
                .findFirst()
                .orElseThrow()
                .name();
        assertThat(next.marks())
                .filteredOn(isDrawn)
                .map(mark -> mark.label().toString())
                .containsExactly(called + ": attack");
        assertThat(next.events())
                .filteredOn(news -> news.topic() == Observation.Topic.PLANS)
                .anyMatch(news ->
                        news.formation().equals(formation) && news.text().equals("Mission: attack " + place + "."))
                .anyMatch(news -> news.formation().isEmpty() && news.text().endsWith(" is to attack " + place + "."));
    }
}
