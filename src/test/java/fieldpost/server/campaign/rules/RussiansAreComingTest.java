package fieldpost.server.campaign.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.Report;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.OrderFileCheck;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RussiansAreComingTest {
    private static final CampaignFile FILE = CampaignFile.read(
            CampaignFile.bundled("russians-are-coming").orElseThrow(), Fieldpost.SYSTEMS, name -> Optional.empty());
    private static final CampaignBattle.Outcome DRAW = new CampaignBattle.Outcome(null, "", List.of());

    /** Tries every way in which the five first dice can fall. */
    @Test
    void theGeneralDiesAtMostOnceAndAsOftenAsTheSourceSays() {
        int[] deathsBefore = new int[8];
        for (int way = 0; way < 6 * 6 * 6 * 6 * 6; way++) {
            int digits = way;
            List<CampaignBattle> chapters = playTo(
                            7,
                            (battle, key, count, faces) -> 1 + digits / (int) Math.pow(6, Math.max(0, battle - 3)) % 6)
                    .chapters();
            int[] deaths = IntStream.rangeClosed(1, 7)
                    .filter(battle ->
                            chapters.get(battle - 1).happenings().stream().anyMatch(EventRoll::happened))
                    .toArray();
            assertThat(deaths.length).isLessThan(2);
            deathsBefore[deaths.length == 0 ? 0 : deaths[0]]++;
        }
        // He lives in 5·4·4·4·3 ways, and dies before battle 3 in 1·6⁴, before battle 4 in 5·2·6³, and so on.
        assertThat(deathsBefore).containsExactly(960, 0, 0, 1296, 2160, 1440, 960, 960);
    }

    @ParameterizedTest
    @CsvSource({"1, -1", "2, -1", "3, -1", "4, 1", "5, 1", "6, 1"})
    void hisDeathMovesMoraleInThatBattleAloneAndLosesTheStaffOfficersForGood(int second, String morale) {
        DiceSource luck = (battle, key, count, faces) -> count == 0 ? 6 : second;
        assertThat(keys(playTo(2, luck))).containsExactly("2 none", "2 none");
        assertThat(keys(playTo(3, luck))).containsExactly("0 " + morale, "2 none");
        assertThat(keys(playTo(4, luck))).containsExactly("0 none", "2 none");
    }

    @Test
    void theEnemyKnowsTheSameWhetherOrNotHeHasJustDied() {
        CampaignHistory dead = playTo(3, (battle, key, count, faces) -> 6);
        CampaignHistory alive = playTo(3, (battle, key, count, faces) -> 1);
        assertThat(dead.knownTo(Set.of("colonial"))).isEqualTo(alive.knownTo(Set.of("colonial")));
        assertThat(situation(dead, "colonial")).isEqualTo(situation(alive, "colonial"));
        assertThat(situation(dead, "russian").briefing().toString()).contains("general is dead", "no hero left");
    }

    @Test
    void eachHeroServesOnce() {
        CampaignHistory chronicle = playTo(0, (battle, key, count, faces) -> 1);
        for (String left : List.of("2 none", "1 none", "0 none")) {
            chronicle = chronicle.next((battle, key, count, faces) -> 1);
            assertThat(keys(chronicle)).containsExactly(left, "2 none");
            GameSetup<?> setup = staged(chronicle);
            var match = new ScriptedGame(
                    setup, setup.scenario().orders("seat russian\nturn 0\nhero m1"), Seed.ofPhrase("hero"));
            match.next();
            assertThat(match.battle().hasUsedHero("russian")).isEqualTo(!left.startsWith("0"));
            assertThat(match.battle().hasUsedHero("colonial")).isFalse();
            chronicle = chronicle.after(new CampaignBattle.Outcome(null, "", List.of("russian")));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
    void aBattleChecksCleanAndIsFoughtToItsEnd(int battle) {
        GameSetup<?> setup = staged(playTo(battle, Seed.ofPhrase("campaign")));
        assertThat(OrderFileCheck.of(setup, OrderFile.EMPTY)).isEmpty();
        var match = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("battle"));
        List<Resolution<?>> turns = match.playTo(setup.scenario().timetable().turns());
        assertThat(turns.get(turns.size() - 1).truth().result()).isNotNull();
        assertThat(match.battle().stepsLost("russian") + match.battle().stepsLost("colonial"))
                .isPositive();
    }

    private static CampaignHistory playTo(int battle, DiceSource luck) {
        var chronicle = new CampaignHistory(FILE.campaign(), List.of());
        while (chronicle.battle() < battle) {
            chronicle = (chronicle.battle() == 0 ? chronicle : chronicle.after(DRAW)).next(luck);
        }
        return chronicle;
    }

    private static GameSetup<?> staged(CampaignHistory chronicle) {
        return ScenarioFile.read(
                BattlePreparation.of(
                        chronicle, FILE.scenarios().get(chronicle.battle() - 1).text()),
                Fieldpost.SYSTEMS);
    }

    private static Report situation(CampaignHistory chronicle, String side) {
        return staged(chronicle)
                .deploy(Seed.ofPhrase("twins"), List.of())
                .view(side)
                .situation();
    }

    /** Each side's heroes and morale modifier, as the battle is handed them. */
    private static List<String> keys(CampaignHistory chronicle) {
        return staged(chronicle).scenario().sides().stream()
                .map(Scenario.Side::source)
                .map(side -> side.get(Campaign.HEROES).text() + " " + side.text(Campaign.MORALE, "none"))
                .toList();
    }
}
