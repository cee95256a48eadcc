package fieldpost.server.campaign.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignFileTest {
    private static final RuleSystems SYSTEMS = new RuleSystems(List.of(new Patrols()));
    private static final String FILE = """
            format: 1
            title: Dark Nights
            heroes: 2
            scenarios: [night-watch, Mirror, {scenario: night-watch, swap-sides: yes}]
            events:
              - title: Fever
                side: coast
                text: Fever breaks out.
                before: {1: 1+, 2: 5+}
                loses-heroes: yes
                second-die:
                  - {roll: 1-3, morale: -1}
                  - {roll: 4-6, morale: +1}
            """;
    private static final Map<String, String> OWN = Map.of(
            "Mirror", Patrols.scenario().replace("id: town", "id: x").replace("id: coast", "id: town"),
            "Broken", Patrols.scenario().replace("turns: 3", "turns: many"));

    private static CampaignFile read(String text) {
        return CampaignFile.read(text, SYSTEMS, name -> Optional.ofNullable(OWN.get(name.text())));
    }

    @Test
    void sidesAreMatchedByIdAndThenByOrderUnlessSwapped() {
        assertThat(read(FILE).campaign().fixtures())
                .extracting(fixture ->
                        fixture.parts().stream().map(Campaign.Part::id).toList())
                .containsExactly(List.of("town", "coast"), List.of("town", "x"), List.of("coast", "town"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format: 1    | format: 2     | Line 1: this Fieldpost reads format 1
            heroes: 2    | heros: 2      | The nearest known key is "heroes"
            heroes: 2    | heroes: 99    | Line 3: "heroes" must be a whole number from 0 to 20
            heroes: 2    | sides: [{id: a}] | a campaign has two sides
            heroes: 2    | map: here     | this is not a campaign
            Mirror       | night-wach    | Did you mean "night-watch"?
            Mirror       | ../application | is neither a bundled scenario
            Mirror       | Broken        | Line 4: the scenario of battle 2 cannot be played. In its own file: Line 4
            night-watch, Mirror, | ''    | from 2 to 20 scenarios, not 1
            side: coast  | side: navy    | Line 7: the campaign has no side "navy". Write town or coast.
            2: 5+        | 4: 5+         | "4" is no battle of this campaign
            2: 5+        | 2: 5          | as 6, or as 1+ to 5+, not "5"
            2: 5+        | 01: 5+        | battle 1 stands twice
            roll: 4-6    | roll: 5-6     | one row for a roll of 4, and has 0
            roll: 4-6    | roll: 3-6     | one row for a roll of 3, and has 2
            roll: 4-6    | roll: 6-4     | Line 13: "roll" must be faces of a d6
            morale: +1   | morale: 9     | from -5 to 5
            """)
    void aFaultIsNamedWithItsLine(String sound, String wrong, String message) {
        assertThatThrownBy(() -> read(FILE.replace(sound, wrong)))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLongFileOrRowIsRefused() {
        assertThatThrownBy(() -> read(FILE + "#".repeat(CampaignFile.LONGEST))).hasMessageContaining("100 KB");
        assertThatThrownBy(() -> read(FILE.replace("Mirror,", "Mirror,".repeat(19))))
                .hasMessageContaining("not 21");
    }

    @Test
    void aSystemWithoutHeroesOrMoraleStillPlaysAndIsToldWhatDoesNotApply() {
        Campaign campaign = read(FILE).campaign();
        assertThat(campaign.hasHeroes()).isFalse();
        assertThat(campaign.gaps()).hasSize(2).allMatch(gap -> gap.toString().contains("battles 1, 2 and 3"));

        CampaignHistory begun = new CampaignHistory(campaign, List.of()).next((turn, key, count, faces) -> 2);
        List<Scenario.Side> sides = ScenarioFile.read(BattlePreparation.of(begun, Patrols.scenario()), SYSTEMS)
                .scenario()
                .sides();
        assertThat(sides.get(0).briefing())
                .startsWith("Keep the smugglers")
                .contains("battle 1 of 3")
                .doesNotContain("Fever", "morale");
        assertThat(sides.get(1).briefing()).contains("Fever breaks out.", "Rolled 2, then 2", "does not apply");
    }

    @Test
    void mostWinsTakesIt() {
        assertThat(after("coast").standing().toString())
                .isEqualTo("The lead is with The Coast, by 1 win to 0, with 2 battles to go.");
        assertThat(after("coast", "town").standing().toString()).startsWith("The sides are level");
        assertThat(after("town", "town").standing().toString()).endsWith("It can no longer be lost.");
        assertThat(after(null, null, "coast").standing().toString())
                .isEqualTo("The campaign goes to The Coast, by 1 win to 0.");
        assertThat(after("town", null, "coast").standing().toString()).startsWith("The campaign is drawn");
    }

    @Test
    void anEventIsRolledAgainOnlyIfItRepeatsAndShownAtOnceOnlyIfItIsOpen() {
        assertThat(after("town", "town").present().happenings()).isEmpty();
        Campaign campaign = read(FILE.replace("loses-heroes: yes", "repeats: yes\n    open: yes"))
                .campaign();
        CampaignHistory second = new CampaignHistory(campaign, List.of())
                .next((turn, key, count, faces) -> 6)
                .after(new CampaignBattle.Outcome(null, "", List.of()))
                .next((turn, key, count, faces) -> 6);
        assertThat(second.knownTo(Set.of("town")).present().happenings())
                .singleElement()
                .matches(EventRoll::happened);
        assertThat(second.heroesLeft("coast")).isEqualTo(2);
    }

    private static CampaignHistory after(String... winners) {
        var chronicle = new CampaignHistory(read(FILE).campaign(), List.of());
        for (String winner : winners) {
            chronicle =
                    chronicle.next(Seed.ofPhrase("nights")).after(new CampaignBattle.Outcome(winner, "", List.of()));
        }
        return chronicle;
    }
}
