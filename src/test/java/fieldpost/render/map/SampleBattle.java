package fieldpost.render.map;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.MapMark.Kind;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.tiny.Patrols;
import java.util.ArrayList;
import java.util.List;

/** A made-up report that has some of everything. */
public final class SampleBattle {
    private SampleBattle() {}

    public static HexMap map() {
        return ScenarioFile.read(
                        Patrols.scenario().replaceAll("(?s)map:.*?sides:", """
                map:
                  terrain: |
                    . . . w w . . . . . . . w w . . . .
                    . . w w w . . . o . . . . w . . ~ ~
                    . . . w . . . . . . . . . . . . ~ .
                    . . . . . . . . . . . o v . . . . .
                    . . . . . . . . . . . v v v . . . .
                    . . . . . . o . . . . . v . . . . .
                    . . . . . . o o . . . . . . . _ _ .
                    . w w . . . . . . w w . . . . _ _ .
                    . w w w . . . . w w w . . . . . . .
                    . . w . . . . . . w . . . . . . . .
                  roads: [[0105, 1305, 1805], [1301, 1305, 1310]]
                  places: {Village: [1205, 1304, 1305, 1306, 1405], Orchard: [0706, 0707, 0807]}
                sides:"""),
                        new RuleSystems(List.of(new Patrols())))
                .scenario()
                .map();
    }

    /** @param typed stands wherever a person's own words can */
    public static Report report(String typed) {
        return new Report(
                new ReportHeading(
                        typed,
                        "blue",
                        "Blue",
                        0,
                        4,
                        12,
                        "07:20",
                        List.of(
                                new ReportHeading.Formation("first", "1st Battalion"),
                                new ReportHeading.Formation("second", typed)),
                        StrengthUnit.STEPS),
                Words.NONE,
                units(typed),
                List.of(),
                List.of(
                        new Contact("C1", new Hex(14, 8), "vehicle", UnitSymbol.ARMOUR, 2, false, 1),
                        new Contact("C2", new Hex(12, 5), "infantry", UnitSymbol.INFANTRY, 5, true, 4),
                        new Contact("C3", new Hex(13, 4), "at-gun", UnitSymbol.ANTI_TANK, 1, true, 4)),
                List.of(new OpsheetStatus(
                        "first",
                        "take-village",
                        Words.verbatim("attack"),
                        List.of("a"),
                        Words.verbatim("Village"),
                        true,
                        Words.verbatim("in effect since turn 0"),
                        typed)),
                List.of(new RequestOutcome(
                        "first",
                        "prep",
                        Words.verbatim("artillery on Village"),
                        RequestOutcome.Status.REFUSED,
                        Words.verbatim("Nobody sees it."),
                        List.of())),
                List.of(new Finding(
                        "first", "boundaries", Finding.Severity.ERROR, 3, Words.verbatim("Widen the zone. " + typed))),
                observations(),
                marks(typed),
                null);
    }

    private static List<Observation> observations() {
        Working fire = new Working(
                "area-fire",
                List.of(new Working.Input(Words.verbatim("Firepower"), Words.verbatim("8"))),
                List.of(new Modifier("height-advantage", 1, Words.verbatim("firing downhill"))),
                List.of(4, 2),
                Words.verbatim("a morale check"));
        return List.of(
                Observation.of(Topic.HEADLINE, "second", Words.verbatim("The tanks have come up.")),
                Observation.of(Topic.FORCES, "first", Words.verbatim("It stands at the orchard.")),
                Observation.of(Topic.HEADLINE, "first", Words.verbatim("A Company has reached the orchard.")),
                Observation.of(Topic.HEADLINE, "second", Words.verbatim("One threw a track.")),
                Observation.of(Topic.DECISION, "first", Words.verbatim("The fire plan was refused; go on without it?")),
                new Observation(
                        Topic.STORY,
                        "first",
                        Words.verbatim("A Company"),
                        Words.verbatim("It fired on the village."),
                        List.of(fire),
                        null));
    }

    private static List<OwnUnit> units(String typed) {
        List<OwnUnit> units = new ArrayList<>();
        for (UnitSymbol symbol : UnitSymbol.values()) {
            int i = symbol.ordinal();
            units.add(new OwnUnit(
                    (i < 7 ? "a" : "tank") + i,
                    i == 0 ? typed : "",
                    i < 7 ? "first" : "second",
                    "a",
                    "platoon",
                    symbol,
                    i < 3 ? new Hex(8, 7) : new Hex(i, i < 7 ? 6 : 2),
                    5 - i % 3,
                    5,
                    List.of("fire", "move", "dug-in").get(i % 3),
                    i == 4,
                    i == 3 ? "suppressed" : "",
                    i == 9 ? null : "take-village",
                    i < 3,
                    Words.verbatim(i == 3 ? "It cannot advance while suppressed." : ""),
                    i == 1 ? "tank12" : ""));
        }
        return units;
    }

    private static List<MapMark> marks(String typed) {
        return List.of(
                MapMark.over(Kind.SECTOR, "first", "1st Battalion", area(1, 4, 18, 10)),
                MapMark.over(Kind.MISSION, "first", "first: attack", area(12, 4, 14, 5)),
                MapMark.over(Kind.ZONE, "first", typed, area(2, 4, 15, 9)),
                MapMark.over(Kind.ZONE, "second", "flank", area(5, 1, 15, 3)).pendingIf(true),
                MapMark.over(Kind.OBJECTIVE, "first", "Village", area(12, 4, 14, 5)),
                MapMark.over(Kind.ASSEMBLY, "first", "reserve", area(5, 8, 5, 8)),
                MapMark.over(Kind.RALLY_ZONE, "", "Rally zone: 2", area(1, 9, 1, 9)),
                MapMark.over(Kind.COVERED, "first", "mg1", area(15, 4, 17, 6)),
                MapMark.over(Kind.SHELLING, "first", "prep", area(13, 7, 13, 7)),
                MapMark.over(Kind.AIR_STRIKE, "first", "stukas", area(16, 9, 16, 9)),
                MapMark.over(Kind.MINEFIELD, "", "", area(6, 9, 7, 10)),
                MapMark.over(Kind.ENEMY_MINEFIELD, "", "", area(11, 6, 11, 8)),
                MapMark.over(Kind.GAP, "", "", area(9, 9, 9, 9)),
                MapMark.over(Kind.SMOKE, "", "", area(11, 3, 11, 4)),
                MapMark.over(Kind.LIGHT, "", "", area(15, 6, 17, 8)),
                MapMark.over(Kind.FLARE, "", "enemy flare", area(16, 1, 18, 3)),
                MapMark.over(Kind.ASSAULT, "", "", area(13, 4, 13, 4)),
                MapMark.over(Kind.ENTRY, "first", "turn 6", area(1, 2, 1, 2)),
                MapMark.over(Kind.EXIT, "", "exit: Blue", area(18, 7, 18, 8)),
                MapMark.over(Kind.SET_UP, "first", "", area(2, 6, 4, 8)),
                MapMark.along(Kind.ROUTE, "first", "", path(new Hex(3, 7), new Hex(10, 8), new Hex(13, 6))),
                MapMark.along(Kind.ALTERNATE_ROUTE, "first", "road", path(new Hex(4, 5), new Hex(11, 5))),
                MapMark.along(Kind.WAY_BACK, "first", "", path(new Hex(9, 9), new Hex(2, 9))),
                MapMark.along(Kind.TRAIL, "second", "", path(new Hex(3, 1), new Hex(7, 2))),
                MapMark.along(Kind.ENEMY_MOVE, "", "", List.of(new Hex(15, 3), new Hex(12, 5))),
                MapMark.over(Kind.LOSS, "first", "−2", area(8, 7, 8, 7)),
                MapMark.along(Kind.OWN_FIRE, "first", "", List.of(new Hex(8, 7), new Hex(12, 5))),
                MapMark.over(MapMark.Kind.BARRED, "first", "no air strikes", Area.of(new Hex(3, 6))),
                MapMark.along(MapMark.Kind.SIGHT_LINE, "first", "", List.of(new Hex(2, 2), new Hex(6, 3))),
                MapMark.over(MapMark.Kind.WARNING, "first", "not let through", Area.of(new Hex(4, 2))),
                MapMark.over(MapMark.Kind.ERROR, "first", "outside the zone", Area.of(new Hex(6, 6))),
                MapMark.along(Kind.ENEMY_FIRE, "", "", List.of(new Hex(13, 4), new Hex(9, 2))));
    }

    private static Area area(int west, int north, int east, int south) {
        return Area.rectangle(new Hex(west, north), new Hex(east, south));
    }

    private static List<Hex> path(Hex... corners) {
        return new Grid(18, 10).line(List.of(corners));
    }
}
