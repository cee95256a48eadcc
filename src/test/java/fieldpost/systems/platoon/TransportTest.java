package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.ComputerSide;
import fieldpost.systems.platoon.rules.orders.TransportSyntax;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the rule cases cannot show: reports, votes, old saves and the computer. */
class TransportTest {
    private static final Seed SEED = Seed.ofPhrase("transport");

    /** The town is worth most, and too far to walk to in the time. */
    private static final String SCENARIO = """
            format: 1
            turns: 5
            rules: {no-riders: off}
            map:
              terrain: |
                %s
                %s
                %s
              roads: [[0102, 7002]]
              places: {Farm: [0902], Town: [6602]}
            sides:
              - id: blue
                base: 0102
                formations:
                  - id: first
                    deploy: 0101-0303
                    units:
                      - {id: b1, type: rifle-platoon, company: a}
                      - {id: b2, type: rifle-platoon, company: a}
                      - {id: t1, type: truck, company: t}
                      - {id: t2, type: truck, company: t}
              - id: red
                base: 7002
                formations: [{id: garrison, units: [{id: r1, type: observer, hex: 7001, arrives: 9}]}]
            victory:
              objectives: [{place: Farm, points: 1}, {place: Town, points: 10}]
            """.replace("%s", ". ".repeat(70).strip());

    private static GameSetup<?> setup(String scenario) {
        return ScenarioFile.read(scenario, Fieldpost.SYSTEMS);
    }

    /** Blue's b1 is aboard t1, and has just been told of it. */
    private static Battle.Turn<?> loaded() {
        return setup(SCENARIO)
                .deploy(SEED, List.of())
                .resolve(List.of(Submission.of("first", 0, "deploy b1 t1 at 0102\nunit b1 load t1")), List.of())
                .next()
                .resolve(List.of(), List.of());
    }

    @Test
    void aReportSaysWhoIsAboardWhatAndALoadReachesAsFarAsItsCarrier() {
        Battle.Turn<?> turn = loaded();
        SideView view = turn.next().view("blue");

        assertThat(SeatReport.report(
                                turn.resolution().reportFor("blue"),
                                view.vocabulary().map(),
                                "first",
                                Language.ENGLISH)
                        .text(ReportPostscript.NONE))
                .containsPattern("b1 .*aboard t1");
        assertThat(view.survey("b1").orElseThrow().extents().get(0).area())
                .contains(new Hex(49, 2))
                .doesNotContain(new Hex(50, 2));
    }

    @Test
    void aVoteForNoRidersPutsLoadsDownAndSaysSo() {
        Battle<?> voted = Saves.resume(
                setup(SCENARIO.replace("no-riders: off", "no-riders: on")),
                Saves.write(loaded().next().state()),
                SEED);
        Report report = voted.resolve(List.of(), List.of()).resolution().reportFor("blue");

        assertThat(report.units()).extracting(OwnUnit::aboard).containsOnly("");
        assertThat(report.events())
                .extracting(Observation::text)
                .contains("The rule no-riders is on, so b1 will go on foot.");
        assertThat(voted.view("blue").hasUseFor("first", TransportSyntax.LOAD)).isFalse();
    }

    @Test
    void theFirstFormatsRidersStayAboard() {
        String force = """
                {"format": 1, "value": {"riders": {"b2": "b1"}, "knowledge": {"roster": {}}}}""";

        assertThat(Saves.write(Saves.read(force, Map.class))).contains("\"roster\":{\"riders\":{\"b2\":\"b1\"}}");
    }

    @Test
    void theComputerReckonsWithItsTrucksAndSendsThemWithTheirTroops() {
        assertThat(heldByTheComputer(SCENARIO)).contains("Town");
        assertThat(heldByTheComputer(SCENARIO.replace("no-riders: off", "no-riders: on")))
                .containsExactly("Farm");
    }

    private static List<String> heldByTheComputer(String scenario) {
        Battle<?> battle = setup(scenario).deploy(SEED, List.of());
        for (int turn = 0; turn <= 5; turn++) {
            battle = battle.resolve(
                            ComputerSide.write(battle, "blue", turn, Appointment.Manner.FULL_STRENGTH), List.of())
                    .next();
        }
        return battle.truth().holders().stream().map(Truth.Holder::place).toList();
    }
}
