package fieldpost.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexNumbering;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.NumberingReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.files.json.ContractJson;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.StockGround;
import fieldpost.files.yaml.YamlReader;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.ScriptedGame;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberingTest {
    private static Grid grid(String numbering, int columns, int rows) {
        return NumberingReader.read(YamlReader.read("numbering", "{" + numbering + "}"), columns, rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tops: flat                                        | 0101 to 2812
            order: row-first                                  | 0101 to 1228
            separator: .                                      | 01.01 to 28.12
            separator: "-", digits: 1                         | 1-1 to 28-12
            letters: columns                                  | A1 to BB12
            first-row: y, order: row-first, digits: 2         | Y01 to JJ28
            letters: rows                                     | 1A to 28L
            first-column: 0, first-row: 95                    | 000095 to 027106
            count-columns: down, count-rows: down, first-row: 40 | 2840 to 0129
            digits: 1 2                                       | 101 to 2812
            """)
    void labelsAreAsPrinted(String numbering, String extent) {
        assertThat(grid(numbering, 28, 12).extent()).isEqualTo(extent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            digits: 1                         | Give it 2 digits, or add a separator
            separator: ","                    | must be one of . - / :
            count-rows: down, first-row: 5    | 12 rows that count down from 5 would run past 0
            count-rows: down, first-row: C    | would run past A
            first-column: AB                  | a letter such as A, or BB
            first-column: A, first-row: A     | "first-row" must be a whole number
            top: pointed                      | The nearest known key is "tops"
            """)
    void aSchemeThatCannotBeReadIsRefused(String numbering, String reason) {
        assertThatThrownBy(() -> grid(numbering, 28, 12))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining(reason);
    }

    @Test
    void onlyWhatCanMeanOneHexIsForgiven() {
        assertThat(grid("letters: columns", 28, 12).read("b07")).contains(new Hex(2, 7));
        assertThat(grid("letters: columns", 28, 12).read("AB7")).isEmpty();
        assertThat(grid("separator: .", 28, 12).read("4.10")).contains(new Hex(4, 10));
        assertThat(grid("separator: .", 28, 12).read("04.1")).isEmpty();
        assertThat(new Grid(28, 12).read("412")).isEmpty();
    }

    @Test
    void aPlaceMayNotHideAHex() {
        ScenarioEntry map =
                YamlReader.read("map", "{numbering: {letters: columns}, terrain: [..., ...], places: {B2: A1}}");
        assertThatThrownBy(() -> MapReader.read(map, StockGround.KINDS))
                .hasMessageContaining("the place B2 from the hex");
    }

    @Property(tries = 150, seed = "6")
    void everyHexHasItsOwnLabelAndItsNeighboursAreThoseOnThePage(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = grid(
                Stream.of(
                                "tops: flat|pointed",
                                "stagger: even|odd",
                                "order: column-first|row-first",
                                "separator: none|.|'-'|/|':'",
                                "letters: none|columns|rows",
                                "first-column: 30|99|17",
                                "first-row: 12|26|200",
                                "count-columns: up|down",
                                "count-rows: up|down",
                                "digits: ''|3|1 3")
                        .map(key -> {
                            String[] values =
                                    key.substring(key.indexOf(' ') + 1).split("\\|", -1);
                            return key.substring(0, key.indexOf(' ') + 1) + values[random.nextInt(values.length)];
                        })
                        .collect(joining(", ")),
                1 + random.nextInt(9),
                1 + random.nextInt(9));

        assertThat(grid.whole().size()).isEqualTo(grid.columns() * grid.rows());
        for (Hex hex : grid.whole()) {
            assertThat(grid.read(grid.label(hex).toLowerCase(Locale.ROOT))).contains(hex);
            assertThat(grid.at(grid.column(hex), grid.row(hex))).isEqualTo(hex);
            assertThat(printed(grid, hex).distance(grid.x(hex), grid.y(hex))).isLessThan(1e-9);
            assertThat(grid.whole().stream()
                            .filter(other -> printed(grid, hex).distance(printed(grid, other)) < 1.01)
                            .toList())
                    .isEqualTo(grid.within(hex, 1));
        }
        assertThat(grid.corners(grid.label(grid.whole())))
                .containsOnly(grid.extent().split(" to ", -1));
        for (int sixths = 0; sixths < Hex.DIRECTIONS; sixths++) {
            Hex from = grid.at(1, 1);
            Hex to = from.neighbour(grid.direction(sixths));
            double bearing = Math.toDegrees(Math.atan2(grid.x(to) - grid.x(from), grid.y(from) - grid.y(to)));
            assertThat(Math.floorMod(Math.round(bearing), 360))
                    .isEqualTo(60 * sixths + (grid.numbering().isPointed() ? 30 : 0));
        }
    }

    /** Where a printer would put it. */
    private static Point2D printed(Grid grid, Hex hex) {
        int column = grid.column(hex);
        int row = grid.row(hex);
        int shifted = grid.numbering().stagger() == HexNumbering.Stagger.EVEN ? 0 : 1;
        return grid.numbering().isPointed()
                ? new Point2D.Double(column + (row % 2 == shifted ? 0.5 : 0), row * Math.sqrt(3) / 2)
                : new Point2D.Double(column * Math.sqrt(3) / 2, row + (column % 2 == shifted ? 0.5 : 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "order: row-first, separator: ., count-columns: down",
                "stagger: odd, separator: '-', first-row: 0",
                "tops: pointed, letters: rows, order: row-first",
                "tops: pointed, stagger: odd, first-column: X"
            })
    void aGameEndsAlikeHoweverItsMapIsPrinted(String numbering) {
        List<String> usual = play(new Reprint("tops: flat"));
        assertThat(usual).anyMatch(line -> line.contains("firepower"));
        assertThat(play(new Reprint(numbering))).isEqualTo(usual);
    }

    /** The truth of each turn in the usual labels, without its prose. Dice are keyed by label, so they get those too. */
    private static List<String> play(Reprint reprint) {
        GameSetup<?> setup = ScenarioFile.read(reprint.scenario(), Fieldpost.SYSTEMS);
        Grid usual = new Grid(10, 7);
        Grid grid = reprint.grid();
        Seed seed = Seed.ofPhrase("reprint");
        DiceSource luck = (turn, key, count, faces) -> seed.draw(
                turn,
                new RollKey(
                        key.purpose(),
                        key.side(),
                        key.actor(),
                        grid.read(key.hex()).map(usual::label).orElse("")),
                count,
                faces);
        List<String> record = new ArrayList<>();
        for (Resolution<?> turn : new ScriptedGame(setup, OrderFile.EMPTY, luck).playTo(8)) {
            Report report = turn.reportFor("blue");
            assertThat(report.findings()).noneMatch(Finding::isError);
            String told = SeatReport.report(report, setup.scenario().map(), "blue", Language.ENGLISH)
                    .text(ReportPostscript.NONE);
            report.units().forEach(unit -> assertThat(told).contains(grid.label(unit.hex())));
            assertThat(grid.equals(usual)
                            || !Pattern.compile("\\b0\\d0\\d\\b").matcher(told).find())
                    .as(told)
                    .isTrue();
            ContractJson.truth(turn.truth(), usual)
                    .lines()
                    .filter(line -> line.matches(" *\"(type|id|hex|steps|mode|firepower|path|dice)\".*"))
                    .forEach(record::add);
        }
        return record;
    }
}
