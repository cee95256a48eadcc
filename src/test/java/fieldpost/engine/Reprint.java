package fieldpost.engine;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.NumberingReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.StockGround;
import fieldpost.files.yaml.YamlReader;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One small battle, printed under any numbering. The ground is the same, though it may be turned or mirrored. */
public record Reprint(String numbering) {
    private static final HexMap GROUND = MapReader.read(YamlReader.read("the map", """
            terrain: [...ww....., ..www...o., .......v.., .~....vv.., .~~.oo.v.., .ww......_, ..w.....__]
            height: [1 1 1 1 0 0 0 0 0 0, 1 2 1 1 0 0 0 0 0 0, 2 2 1 0 0 0 1 1 1 0, 1 1 0 0 0 0 1 1 1 0,
              0 0 0 0 0 0 0 1 0 0, 0 0 0 0 0 0 0 0 0 0, 0 0 0 0 0 0 0 0 0 0]
            """), StockGround.KINDS);

    private static final String BATTLE = """
            format: 1
            title: Reprint
            turns: 8
            map:
              numbering: {%s}
              terrain: [%s]
              height: [%s]
              roads: [[@0103, @0203, @0303, @0403, @0504, @0604, @0704, @0804, @0904, @1004]]
              places:
                Village: @0803-@0805 @0704
            sides:
              - id: blue
                base: @0103
                formations:
                  - id: first
                    units:
                      - {id: a1, type: rifle-platoon, company: a, hex: @0103, mode: move}
                      - {id: a2, type: rifle-platoon, company: a, hex: @0203, mode: move}
                      - {id: b1, type: rifle-platoon, hex: @0306, mode: move}
              - id: red
                base: @1004
                formations:
                  - id: garrison
                    units:
                      - {id: c1, type: rifle-platoon, hex: @0704}
            orders: |
              seat first
              turn 0
              opsheet push attack
                units a b1
                zone @0101 - @1006
                route @0403, @0604
                objective Village
                failure @0103
              end
              turn 1
              unit b1 move @0406 @0505
            """;

    public Grid grid() {
        ScenarioEntry entry = YamlReader.read("the numbering", "{" + numbering + "}");
        return numbering.contains("pointed") ? NumberingReader.read(entry, 7, 10) : NumberingReader.read(entry, 10, 7);
    }

    public String scenario() {
        Grid grid = grid();
        return Pattern.compile("@(\\d{4})")
                .matcher(BATTLE.formatted(
                        numbering, rows(hex -> GROUND.terrain(hex).sign()), rows(GROUND::height)))
                .replaceAll(
                        usual -> grid.label(GROUND.grid().read(usual.group(1)).orElseThrow()));
    }

    private String rows(Function<Hex, Object> sign) {
        Grid grid = grid();
        return IntStream.rangeClosed(1, grid.rows())
                .mapToObj(row -> IntStream.rangeClosed(1, grid.columns())
                        .mapToObj(column -> sign.apply(grid.at(column, row)).toString())
                        .collect(joining(" ", "'", "'")))
                .collect(joining(", "));
    }
}
