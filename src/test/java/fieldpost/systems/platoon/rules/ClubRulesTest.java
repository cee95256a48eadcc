package fieldpost.systems.platoon.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClubRulesTest {

    private static GameSetup<?> with(String rules) {
        return ScenarioFile.read("""
                format: 1
                map: {terrain: ". . . ."}
                sides:
                  - {id: blue, name: Poles, formations: [{id: first, units: [{id: b1, type: rifle-platoon, hex: 0101}]}]}
                  - {id: red, formations: [{id: garrison, units: [{id: r1, type: mortar, hex: 0301}]}]}
                orders: |
                  seat first
                  opsheet stand hasty-defence
                  units b1
                  zone 0101-0401
                  objective 0101
                  failure 0101
                  end
                house-rules: [%s]
                """.formatted(rules), Fieldpost.SYSTEMS);
    }

    @Test
    void aRuleJoinsTheCatalogueSwitchedOnAndIsReadBack() {
        GameSetup<?> setup = with("{key: green-troops, text: They are raw., applies-to: area-fire, modifier: -1, "
                + "when: {actor-side: blue, actor-type: [mortar, rifle-platoon], range-over: 2, night: no}}");

        Rule rule = setup.catalogue().switchable().find("green-troops").orElseThrow();
        assertThat(setup.scenario().rules().isOn(rule)).isTrue();
        assertThat(rule.title()).hasToString("Green troops");
        assertThat(rule.text().toString())
                .isEqualTo(
                        "They are raw. As it is played: Area fire shifts by −1 in its column when the firer is of the side "
                                + "Poles, the firer is of the type mortar or rifle-platoon, the range is over 2 and it is day.");
    }

    @Test
    void everyFactThatSuitsASubjectCanBeReadBack() {
        for (RuleSubject subject : RuleSubject.values()) {
            List<ModifierRule.Test> when = RuleQuestion.ALL.stream()
                    .filter(question -> question.suits(subject))
                    .map(question -> new ModifierRule.Test(question, List.of("1")))
                    .toList();
            assertThat(new RuleSentence(
                                    new ModifierRule("a", Words.NONE, List.of(subject), when, 1),
                                    List.of("Blue", "Red"))
                            .words()
                            .toString())
                    .contains("+1", "is of the side Red")
                    .doesNotContain("{");
        }
    }

    @Test
    void theFirerIsToldOfARuleOnlyIfHeCouldKnowItsFacts() {
        GameSetup<?> setup =
                with("{key: near, applies-to: area-fire, modifier: 1, when: {range-under: 3, target-terrain: open}}, "
                        + "{key: tubes, applies-to: area-fire, modifier: 1, when: {target-type: mortar}}");

        Resolution<?> turn = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("told"))
                .playTo(1)
                .get(1);

        assertThat(Saves.write(turn.truth().events())).contains("\"near\"", "\"tubes\"");
        assertThat(Saves.write(turn.reportFor("blue"))).contains("\"near\"").doesNotContainIgnoringCase("tubes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            key: spotting, applies-to: morale, modifier: 1                               | has a rule "spotting" already
            key: a, applies-to: moral, modifier: 1                                       | morale
            key: a, applies-to: morale, modifier: 0                                      | would change nothing
            key: a, applies-to: morale, modifier: 1, when: {actor-typ: mortar}           | actor-type
            key: a, applies-to: morale, modifier: 1, when: {actor-type: morter}          | Did you mean
            key: a, applies-to: morale, modifier: 1, when: {actor-side: green}           | blue or red
            key: a, applies-to: morale, modifier: 1, when: {actor-type: []}              | needs a value
            key: a, applies-to: morale, modifier: 1, when: {along-road: true}            | means nothing for morale
            key: a, applies-to: adjustment, modifier: 1, when: {target-kind: vehicle}    | would learn what it cannot see
            key: a, applies-to: morale, modifier: 1}, {key: A, applies-to: morale, modifier: 1 | used twice
            """)
    void aFaultyRuleIsRefusedWithItsCause(String rule, String cause) {
        assertThatThrownBy(() -> with("{" + rule + "}"))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining(cause);
    }
}
