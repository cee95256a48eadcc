package fieldpost.systems.platoon;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.HouseRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A small battle with random ground, forces, switches and orders. The same number always gives the same battle. */
final class RandomBattle {
    static final int COLUMNS = 24;
    static final int ROWS = 16;
    static final int TURNS = 10;
    /** Columns of woods east of the battle, where Red can have things that nobody sees. */
    static final int FOREST = 4;

    /** The column of the road from north to south, on which a train may stand. */
    static final int RAILWAY = 12;

    /** Between the two sides' set-up areas. The roads bridge the river. */
    private static final String OBSTACLES = "  rivers: [[1001, 1016]]\n  fords: 1002 1008 1015\n  wire: 1403-1411\n";

    private static final List<String> TYPES = List.of(
            "rifle-platoon",
            "rifle-platoon",
            "rifle-platoon",
            "rifle-platoon",
            "pioneer-platoon",
            "motorcycle-platoon",
            "cavalry-troop",
            "cossack-troop",
            "mg-section",
            "mortar",
            "infantry-gun",
            "at-gun-37",
            "at-gun-47",
            "armoured-car",
            "light-tank",
            "medium-tank",
            "heavy-tank");
    private static final List<String> KINDS =
            List.of("attack", "attack", "attack", "move", "hasty-defence", "prepared-defence");

    /** Two formations a side, one north and one south. Each unit's id begins with its formation's mark. */
    private record Formation(String side, String id, String mark, int top, int bottom, int home, int away) {}

    private static final List<Formation> FORMATIONS = List.of(
            new Formation("blue", "first", "ba", 1, 8, 1, 14),
            new Formation("blue", "second", "bb", 9, ROWS, 1, 14),
            new Formation("red", "third", "xra", 1, 8, 17, 6),
            new Formation("red", "fourth", "xrb", 9, ROWS, 17, 6));

    private final Random random;
    private final RandomCommand hqs;
    private final RandomMines mines;
    private final RandomTransport transport;
    private final char[][] terrain = new char[ROWS][COLUMNS];
    private final int[][] heights = new int[ROWS][COLUMNS];
    private final Map<String, List<String>> units = new LinkedHashMap<>();
    private final Set<String> occupied = new HashSet<>();
    private final StringBuilder orders = new StringBuilder();
    private final String settings;
    private final RandomGround ground;

    RandomBattle(long number) {
        random = new Random(
                Seed.ofPhrase("battle " + number).draw(0, new RollKey("battle", "", "", ""), 0, Integer.MAX_VALUE));
        hqs = new RandomCommand(number);
        ground = new RandomGround(number);
        mines = new RandomMines(number);
        transport = new RandomTransport(number);
        drawGround();
        String switches = HouseRule.CATALOGUE.rules().stream()
                .filter(Rule::hasSwitch)
                .filter(rule -> !RandomCommand.RULES.contains(rule))
                .map(rule -> rule.key() + ": " + (random.nextInt(4) > 0))
                .collect(joining(", "));
        settings = "rules: {" + hqs.switches(transport.switches(switches)) + "}\n"
                + (random.nextInt(6) == 0 || ground.isDark() ? "night: [09:00, 10:00]\n" : "")
                + new RandomClub(number).keys();
        FORMATIONS.forEach(this::raise);
        FORMATIONS.forEach(this::addPioneersAndCarriers);
        FORMATIONS.forEach(this::command);
        if (number % 2 == 1) {
            addTrain(oneOf(FORMATIONS));
        }
    }

    private void drawGround() {
        Arrays.stream(terrain).forEach(row -> Arrays.fill(row, '.'));
        for (int patch = 0; patch < 26; patch++) {
            char sign = "wwwwvvoo_~".charAt(random.nextInt(10));
            around(sign == '~' ? 0 : random.nextInt(3)).forEach(hex -> terrain[hex.row() - 1][hex.column() - 1] = sign);
        }
        for (int hill = 0; hill < 5; hill++) {
            around(1 + random.nextInt(3)).forEach(hex -> heights[hex.row() - 1][hex.column() - 1]++);
        }
    }

    private List<Hex> around(int radius) {
        return new Grid(COLUMNS, ROWS).within(new Hex(1 + random.nextInt(COLUMNS), 1 + random.nextInt(ROWS)), radius);
    }

    static String label(int column, int row) {
        return new Grid(COLUMNS, ROWS).label(new Hex(column, row));
    }

    private String hexIn(Formation formation, int firstColumn, int width) {
        return label(
                firstColumn + random.nextInt(width),
                formation.top + random.nextInt(formation.bottom - formation.top + 1));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void raise(Formation formation) {
        List<String> raised = new ArrayList<>();
        for (int n = 0; n < 7; n++) {
            String hex = hexIn(formation, formation.home, 8);
            while (!occupied.add(hex)) {
                hex = hexIn(formation, formation.home, 8);
            }
            raised.add("{id: %s%d, type: %s, hex: %s, company: %s%s, mode: %s, recon: %s, arrives: %d%s}"
                    .formatted(
                            formation.mark,
                            n,
                            n == 6 ? "observer" : oneOf(TYPES),
                            hex,
                            formation.mark,
                            n < 3 ? "x" : "y",
                            oneOf(List.of("move", "fire", "dug-in")),
                            random.nextInt(8) == 0,
                            random.nextInt(10) == 0 ? 1 + random.nextInt(4) : 0,
                            hqs.unitKeys(formation.top == 1, n)));
        }
        units.put(formation.id, raised);
    }

    private void addPioneersAndCarriers(Formation formation) {
        Function<Random, String> freeHex = dice -> Stream.generate(() -> label(
                        formation.home + dice.nextInt(8),
                        formation.top + dice.nextInt(formation.bottom - formation.top + 1)))
                .filter(occupied::add)
                .findFirst()
                .orElseThrow();
        units.get(formation.id).addAll(mines.units(formation.mark, freeHex));
        units.get(formation.id).addAll(transport.units(formation.mark, freeHex));
    }

    /** It goes with a company, or has no orders and stands still. Enemy riflemen have crept up to the line. */
    private void addTrain(Formation formation) {
        Formation enemy = FORMATIONS.get(FORMATIONS.indexOf(formation) ^ 2);
        int row = formation.top + random.nextInt(formation.bottom - formation.top + 1);
        occupied.addAll(List.of(label(RAILWAY, row), label(RAILWAY + 1, row)));
        terrain[row - 1][RAILWAY] = 'v';
        units.get(formation.id)
                .add("{id: %s7, type: armoured-train, hex: %s, company: %s%s}"
                        .formatted(formation.mark, label(RAILWAY, row), formation.mark, oneOf(List.of("x", "z"))));
        units.get(enemy.id)
                .add("{id: %s7, type: rifle-platoon, hex: %s, company: %sx, mode: move}"
                        .formatted(enemy.mark, label(RAILWAY + 1, row), enemy.mark));
    }

    private void command(Formation formation) {
        for (int turn = 0; turn <= TURNS; turn++) {
            orders.append("seat ")
                    .append(formation.id)
                    .append("\nturn ")
                    .append(turn)
                    .append('\n');
            for (String company : List.of("x", "y")) {
                if (turn == 0 ? random.nextInt(8) > 0 : random.nextInt(12) == 0) {
                    opsheet(formation, company + turn, formation.mark + company);
                }
            }
            if (random.nextInt(3) == 0) {
                orders.append(oddOrder(formation)).append('\n');
            }
            orders.append(mines.orders(formation.mark, turn));
            orders.append(transport.orders(formation.mark));
            orders.append(ground.orders());
            orders.append(hqs.orders(formation.side, formation.id, formation.top == 1, turn));
        }
    }

    private void opsheet(Formation formation, String name, String company) {
        String kind = oneOf(KINDS);
        Formation neighbour = FORMATIONS.get(FORMATIONS.indexOf(formation) ^ 1);
        boolean passes = random.nextInt(8) == 0;
        String area = label(1, formation.top) + "-" + label(COLUMNS, formation.bottom);
        List<String> extras = List.of(
                "route " + hexIn(formation, 8, 8),
                "fire " + oneOf(List.of("hold", "return", "within 2")),
                "cautious",
                "on-contact fail",
                "preliminary " + hexIn(formation, formation.home, 8),
                "let-through " + neighbour.id,
                "allow-fire " + neighbour.id + " " + area,
                "fire-into " + neighbour.id + " " + label(1, 1) + "-" + label(COLUMNS, ROWS),
                "if losses over 30% then declare-failure",
                "if under-fire then hold 2",
                "if enemy in " + area + " then artillery " + name + " " + hexIn(formation, formation.away, 5) + " he",
                "if enemy vehicle in " + area + " then fire free",
                "if " + company + " losses over 20% then " + company + " declare-failure",
                "if (" + company + " under-fire or turn 6) and not objective taken for 2 then "
                        + oneOf(List.of("dig", "smoke " + hexIn(formation, formation.away, 5))),
                "if not enemy in " + area + " for 3 then " + company + " task objective " + hexIn(formation, 5, 15)
                        + oneOf(List.of("", " support " + hexIn(formation, formation.away, 5))),
                "if enemy over 3 in " + area + " then "
                        + oneOf(List.of("artillery sos enemy he", "air hawk enemy 1 area")),
                "task " + company.substring(0, company.length() - 1) + (company.endsWith("x") ? 0 : 3) + " support "
                        + hexIn(formation, formation.away, 5));
        orders.append("opsheet %s %s\nunits %s\nzone %s\nobjective %s\nfailure %s\n"
                .formatted(
                        name,
                        kind,
                        company,
                        passes ? label(1, 1) + "-" + label(COLUMNS, ROWS) + "\npass-through " + neighbour.id : area,
                        hexIn(
                                passes ? neighbour : formation,
                                kind.endsWith("defence") ? formation.home + 2 : formation.away,
                                5),
                        hexIn(formation, formation.home, 8)));
        extras.stream()
                .filter(extra -> random.nextInt(5) == 0)
                .forEach(extra -> orders.append(extra).append('\n'));
        orders.append("end\n");
    }

    private String oddOrder(Formation formation) {
        String unit = "unit " + formation.mark + random.nextInt(7) + " ";
        String hex = hexIn(formation, 5, 15);
        return oneOf(List.of(
                unit + "move " + hex,
                unit + "move " + hex + " cautious",
                unit + "fire " + hex,
                unit + "smoke " + hex,
                unit + "overrun " + hex,
                unit.replace("unit", "suppress") + hex,
                "barrage p " + formation.mark + "guns " + hex + " from " + (1 + random.nextInt(TURNS)) + " for 2",
                unit + oneOf(List.of("hide", "unhide", "dig", "hold", "mode move", "mode fire")),
                "unit " + formation.mark + "6 follow " + formation.mark + "x",
                "artillery a " + hex + " he for 2",
                "artillery s " + hex + " smoke",
                "air b " + hex + " 1 " + oneOf(List.of("area", "point")),
                "interdict 1 " + label(5, 1) + "-" + label(20, ROWS),
                "declare-failure x0"));
    }

    String orders() {
        return orders.toString();
    }

    /** The woods and villages in which neither side begins, and out of which little can be seen. */
    List<String> lairs() {
        Grid grid = new Grid(COLUMNS, ROWS);
        return grid.whole().stream()
                .filter(hex -> isCover(hex) && !occupied.contains(grid.label(hex)))
                .sorted(comparingInt(hex -> (int) grid.within(hex, 1).stream()
                        .filter(near -> !isCover(near))
                        .count()))
                .limit(25)
                .map(grid::label)
                .toList();
    }

    private boolean isCover(Hex hex) {
        return "wv".indexOf(terrain[hex.row() - 1][hex.column() - 1]) >= 0;
    }

    /** Cover next to a hex, if there is any. */
    String nextTo(String label) {
        Grid grid = new Grid(COLUMNS, ROWS);
        return grid.label(grid.within(grid.read(label).orElseThrow(), 1).stream()
                .filter(this::isCover)
                .findFirst()
                .orElseThrow());
    }

    /** Red may be given one more formation, as a YAML item. */
    String scenario(String moreForRed) {
        return scenario(moreForRed, "");
    }

    /** And more minefields, as hexes. */
    String scenario(String moreForRed, String redMines) {
        String signs = Arrays.stream(terrain)
                .map(row -> "    " + new String(row) + "w".repeat(FOREST) + "\n")
                .collect(joining());
        String relief = Arrays.stream(heights)
                .map(row -> Arrays.stream(row)
                        .mapToObj(Integer::toString)
                        .collect(joining(" ", "    ", " 0".repeat(FOREST) + "\n")))
                .collect(joining());
        return "format: 1\nturns: " + TURNS + "\n" + settings + ground.keys() + "map:\n" + ground.hexsides()
                + "  terrain: |\n" + signs + "  height: |\n"
                + relief + "  roads: [[0104, 1206, 2404], [0113, 2412], [1201, 1216]]\n"
                + (settings.contains("grid-movement: true") ? OBSTACLES : "") + "sides:\n"
                + side("blue", "0108", "", "") + side("red", "2408", moreForRed, redMines);
    }

    private String side(String side, String base, String more, String moreMines) {
        List<Formation> own = FORMATIONS.stream()
                .filter(formation -> formation.side.equals(side))
                .toList();
        return "  - id: %s\n    base: %s\n    sorties: 1\n    batteries: [{id: %sguns, observer: %s6, illum: 3}]\n    formations:\n"
                        .formatted(side, base, own.get(0).mark, own.get(0).mark)
                        .replace(
                                "    formations:",
                                hqs.sideKeys(side) + mines.sideKeys(side, moreMines) + "    formations:")
                + own.stream()
                        .map(formation ->
                                "      - {id: " + formation.id + ", units: " + units.get(formation.id) + "}\n")
                        .collect(joining())
                + (more.isEmpty() ? "" : "      - " + more + "\n");
    }
}
