package fieldpost.systems.platoon;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A random battle that is meant to be fair, for trying commanders: like forces, and places to fight for. In every other
 * one Red begins in those places with less. The same number always gives the same battle.
 */
final class RandomContest {

    private static final int COLUMNS = 32;
    private static final int ROWS = 22;
    private static final Grid GRID = new Grid(COLUMNS, ROWS);

    private static final List<List<String>> COMPANIES = List.of(
            List.of("rifle-platoon", "rifle-platoon", "rifle-platoon"),
            List.of("rifle-platoon", "rifle-platoon", "rifle-platoon", "mg-section"),
            List.of("mg-section", "mg-section", "mortar", "at-gun-37"),
            List.of("medium-tank", "medium-tank", "light-tank", "light-tank"),
            List.of("motorcycle-platoon", "armoured-car", "armoured-car"));

    private final Random random;
    private final Map<Hex, Character> terrain = new HashMap<>();
    private final Map<Hex, Integer> heights = new HashMap<>();
    private final List<Hex> villages = new ArrayList<>();
    private final boolean isDefended;

    RandomContest(long number) {
        random = new Random(
                Seed.ofPhrase("contest " + number).draw(0, new RollKey("", "", "", ""), 0, Integer.MAX_VALUE));
        isDefended = number % 2 == 0;
    }

    private Hex hexIn(int firstColumn, int width) {
        return new Hex(firstColumn + random.nextInt(width), 3 + random.nextInt(ROWS - 4));
    }

    /** To be asked once. */
    String scenario() {
        for (int patch = 0; patch < 30; patch++) {
            char sign = "wwwoo_".charAt(random.nextInt(6));
            GRID.within(hexIn(1, COLUMNS), random.nextInt(3)).forEach(hex -> terrain.put(hex, sign));
            GRID.within(hexIn(1, COLUMNS), patch < 6 ? 1 + random.nextInt(4) : 0)
                    .forEach(hex -> heights.merge(hex, 1, Integer::sum));
        }
        List<String> places = new ArrayList<>();
        List<String> objectives = new ArrayList<>();
        for (int count = 1 + random.nextInt(3); villages.size() < count; ) {
            Hex centre = hexIn(isDefended ? 17 : 13, 8);
            if (villages.stream().allMatch(other -> other.distanceTo(centre) > 5)) {
                List<Hex> houses = GRID.within(centre, 1).stream()
                        .filter(hex -> hex.equals(centre) || random.nextBoolean())
                        .toList();
                houses.forEach(hex -> terrain.put(hex, 'v'));
                villages.add(centre);
                places.add("Village " + villages.size() + ": " + GRID.label(Area.of(houses)));
                objectives.add("{place: Village %d, points: %d}".formatted(villages.size(), 5 + 5 * random.nextInt(4)));
            }
        }
        List<String> roads = villages.stream()
                .map(hex -> "[0111, " + GRID.label(hex) + ", 3211]")
                .toList();
        List<List<String>> companies = IntStream.range(0, 3 + random.nextInt(4))
                .mapToObj(each -> COMPANIES.get(each < 2 ? each : random.nextInt(COMPANIES.size())))
                .toList();
        String blue = side("blue", "0111", companies);
        String red = side("red", "3211", isDefended ? companies.subList(0, (companies.size() + 1) / 2) : companies);
        return """
                format: 1
                turns: %d
                tables: {victory: {step-lost: %d}}
                map:
                  terrain: |
                %s  height: |
                %s  roads: %s
                  places: {%s}
                victory: {objectives: %s}
                sides:
                %s%s""".formatted(
                        12 + random.nextInt(7),
                        random.nextInt(4) / 3,
                        GRID.block(hex -> terrain.getOrDefault(hex, '.')).indent(4),
                        GRID.block(hex -> heights.getOrDefault(hex, 0)).indent(4),
                        roads,
                        String.join(", ", places),
                        objectives,
                        blue,
                        red);
    }

    private String side(String side, String base, List<List<String>> companies) {
        boolean holds = isDefended && side.equals("red");
        List<List<String>> formations = List.of(new ArrayList<>(), new ArrayList<>());
        for (int company = 0; company < companies.size(); company++) {
            Hex home =
                    holds ? villages.get(company % villages.size()) : hexIn(side.equals("blue") ? 2 : COLUMNS - 3, 3);
            List<Hex> ground = GRID.within(home, 1).stream()
                    .sorted(comparingInt(home::distanceTo))
                    .toList();
            List<String> types = companies.get(company);
            for (int unit = 0; unit < types.size(); unit++) {
                terrain.remove(ground.get(unit), 'w');
                formations
                        .get(companies.size() > 3 ? company % 2 : 0)
                        .add("{id: %s%d-%d, type: %s, company: %1$s%2$d, hex: %s, mode: %s}"
                                .formatted(
                                        side.charAt(0),
                                        company,
                                        unit,
                                        types.get(unit),
                                        GRID.label(ground.get(unit)),
                                        holds ? "fire" : "move"));
            }
        }
        formations
                .get(0)
                .add("{id: fo, type: observer, hex: %s}"
                        .formatted(
                                GRID.label(holds ? villages.get(0) : hexIn(side.equals("blue") ? 2 : COLUMNS - 3, 3))));
        return "  - {id: %s, base: %s, batteries: [{id: guns, calibre: 105, observer: fo}%s], formations: %s}\n"
                .formatted(
                        side,
                        base,
                        holds ? "" : ", {id: heavies, calibre: 150, he: 6}",
                        IntStream.range(0, 2)
                                .filter(each -> !formations.get(each).isEmpty())
                                .mapToObj(each ->
                                        "{id: %s-%d, units: %s}".formatted(side, each + 1, formations.get(each)))
                                .toList());
    }
}
