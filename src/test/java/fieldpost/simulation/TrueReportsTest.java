package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Language;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled battles' reports are true. {@code RandomGamesTest} puts random ones through the same audit. */
class TrueReportsTest {

    private static final int GAMES = Integer.getInteger("games", 1);

    private static GameSetup<?> bundled(String name) {
        return ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    }

    private static List<Resolution<?>> play(GameSetup<?> setup, int seed) {
        return new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase(Integer.toString(seed)))
                .playTo(Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource({
        "stonne, return contact move loss cause sighting place ground threat engagement translation",
        "landing-party, return contact move sighting engagement translation",
        "breakthrough, return contact move sighting engagement translation"
    })
    void eachStatementAboutOwnTroopsIsTrueAndTheEnemyIsWhereTheReportPutsHim(String scenario, String sorts) {
        GameSetup<?> setup = bundled(scenario);
        for (int seed = 1; seed <= GAMES; seed++) {
            ReportAudit audit = new ReportAudit(setup);
            play(setup, seed).forEach(audit::read);

            assertThat(audit.faults()).as("seed " + seed).isEmpty();
            assertThat(audit.statements()).containsKeys(sorts.split(" "));
        }
    }

    @Test
    void atStonneABattalionsReportFitsSixtyLinesAndOpensWithFiveSentencesAndNoMailIsClipped() {
        GameSetup<?> stonne = bundled("stonne");
        List<Resolution<?>> game = play(stonne, 1);
        for (Seat seat : stonne.scenario().seats()) {
            List<SeatReport> reports = game.stream()
                    .map(turn -> SeatReport.report(
                            turn.reportFor(seat.side()), stonne.scenario().map(), seat.id(), Language.ENGLISH))
                    .toList();
            assertThat(reports)
                    .allSatisfy(report -> assertThat(
                                    String.join(" ", report.inBrief()).split("(?<=\\.) "))
                            .hasSizeLessThanOrEqualTo(5));
            if (seat.isOverall()) {
                assertThat(reports.get(10).mail(ReportPostscript.NONE).html())
                        .contains("Contacts")
                        .hasSizeLessThan(85_000);
            } else {
                assertThat(reports)
                        .filteredOn(report -> report.text(ReportPostscript.NONE)
                                        .lines()
                                        .takeWhile(line -> !line.contains("= Annex ="))
                                        .count()
                                > 60)
                        .as(seat.id())
                        .hasSizeLessThanOrEqualTo(reports.size() / 10);
            }
        }
    }

    /** With exact counts, so that any excess is a ghost. */
    @Test
    void theVehiclesOnTheMapOfStonneAddUpToNoMoreThanCame() {
        GameSetup<?> stonne = bundled("stonne");
        GameSetup<?> setup = stonne.with(stonne.scenario().rules().with("intelligence-estimates", false));
        for (int seed = 1; seed <= GAMES; seed++) {
            List<Resolution<?>> game = play(setup, seed);
            for (int side = 0; side < 2; side++) {
                Set<String> came = new HashSet<>();
                for (Resolution<?> turn : game) {
                    turn.reports().get(1 - side).units().stream()
                            .filter(unit ->
                                    unit.symbol() == UnitSymbol.ARMOUR || unit.symbol() == UnitSymbol.ARMOURED_CAR)
                            .forEach(unit -> came.add(unit.id()));
                    assertThat(vehiclesIn(turn.reports().get(side)))
                            .as("seed " + seed)
                            .isLessThanOrEqualTo(came.size());
                }
            }
        }
    }

    private static int vehiclesIn(Report report) {
        return report.contacts().stream()
                .filter(contact -> contact.kind().equals("vehicle"))
                .mapToInt(Contact::strength)
                .sum();
    }
}
