package fieldpost.systems.platoon.commander;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.OwnUnit;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small battle on open ground, 24 hexes by 14, in which the computer fills some of Blue's seats. */
final class Exercise {

    private static final Grid GRID = new Grid(24, 14);

    private final Map<Hex, Character> terrain = new HashMap<>();
    private final Map<String, List<String>> formations = new LinkedHashMap<>();
    private final List<String> places = new ArrayList<>();
    private final List<String> objectives = new ArrayList<>();
    private final List<String> exits = new ArrayList<>();
    private final Map<String, Appointment.Manner> computer = new HashMap<>();
    private String settings = "";
    private String support = "";
    private String roads = "";
    private String orders = "";
    private int turns = 16;

    Exercise paint(char sign, String from, String to) {
        Area.rectangle(hex(from), hex(to)).forEach(hex -> terrain.put(hex, sign));
        return this;
    }

    Exercise road(String from, String to) {
        roads = "  roads: [[" + from + ", " + to + "]]\n";
        return this;
    }

    Exercise exit(String hex, int points) {
        exits.add("{side: blue, hexes: " + hex + ", points: " + points + "}");
        return this;
    }

    /** The points may be followed by more keys. */
    Exercise village(String name, String hex, Object points) {
        places.add(name + ": " + hex);
        objectives.add("{place: " + name + ", points: " + points + "}");
        return paint('v', hex, hex);
    }

    /** A unit of the company in each hex. The formation `enemy` is Red's. */
    Exercise company(String formation, String company, String keys, String... hexes) {
        for (int each = 0; each < hexes.length; each++) {
            formations
                    .computeIfAbsent(formation, id -> new ArrayList<>())
                    .add("{id: %s%d, company: %1$s, hex: %s, %s}".formatted(company, each + 1, hexes[each], keys));
        }
        return this;
    }

    Exercise rifles(String formation, String company, String... hexes) {
        return company(formation, company, "type: rifle-platoon", hexes);
    }

    Exercise battery() {
        support = "batteries: [{id: guns, calibre: 105}], ";
        return this;
    }

    Exercise starShells(int missions) {
        support = "batteries: [{id: guns, he: 0, illum: " + missions + "}], ";
        return this;
    }

    /** From north to south, east of an even column. It goes after the road. */
    Exercise river(int column) {
        roads += "  hexsides: {river: "
                + GRID.whole().where(hex -> hex.column() == column).stream()
                        .flatMap(hex -> Stream.of(hex.neighbour(1), hex.neighbour(2))
                                .filter(GRID::contains)
                                .map(next -> List.of(GRID.label(hex), GRID.label(next))))
                        .toList()
                + "}\n";
        return this;
    }

    Exercise setting(String line) {
        settings += line + "\n";
        return this;
    }

    Exercise turns(int count) {
        turns = count;
        return this;
    }

    /** Semicolons part the lines. */
    Exercise orders(String text) {
        orders += text.replace("; ", "\n") + "\n";
        return this;
    }

    Exercise computer(Appointment.Manner manner, String... seats) {
        Stream.of(seats).forEach(seat -> computer.put(seat, manner));
        return this;
    }

    Exercise computer(String... seats) {
        return computer(Appointment.Manner.FULL_STRENGTH, seats);
    }

    static Hex hex(String label) {
        return GRID.read(label).orElseThrow();
    }

    private String side(Predicate<String> which) {
        return formations.entrySet().stream()
                .filter(formation -> which.test(formation.getKey()))
                .map(formation -> "{id: " + formation.getKey() + ", units: " + formation.getValue() + "}")
                .toList()
                .toString();
    }

    Played playTo(int turn) {
        if (!formations.containsKey("enemy")) {
            paint('v', "2414", "2414").company("enemy", "z", "type: observer, hidden: true", "2414");
        }
        String yaml = "format: 1\nturns: " + turns + "\n" + settings + "map:\n  terrain: |\n"
                + GRID.block(hex -> terrain.getOrDefault(hex, '.')).indent(4) + roads
                + "  places: {" + String.join(", ", places) + "}\nvictory: {objectives: " + objectives + ", exits: "
                + exits + "}\nsides:\n"
                + "  - {id: blue, base: 0107, " + support + "formations: " + side(id -> !id.equals("enemy")) + "}\n"
                + "  - {id: red, base: 2407, formations: " + side("enemy"::equals) + "}\n";
        GameSetup<?> setup = ScenarioFile.read(yaml, Fieldpost.SYSTEMS);
        ScriptedGame game =
                new ScriptedGame(setup, setup.scenario().orders(orders), Seed.ofPhrase("exercise"), computer);
        List<Resolution<?>> played = game.playTo(turn);
        assertThat(played.stream()
                        .flatMap(each -> each.reports().stream())
                        .flatMap(report -> report.findings().stream()))
                .noneMatch(Finding::isError);
        return new Played(game.played(), played);
    }

    record Played(OrderFile orders, List<Resolution<?>> turns) {

        String text(String seat, int turn) {
            return orders.find(seat, turn).orElseThrow().text();
        }

        /** Of all turns. */
        String text(String seat) {
            return IntStream.range(0, turns.size())
                    .mapToObj(turn -> text(seat, turn))
                    .collect(joining());
        }

        List<String> statements(String seat, int turn) {
            return text(seat, turn)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }

        Truth end() {
            return turns.get(turns.size() - 1).truth();
        }

        List<OwnUnit> blue() {
            return end().forces().get(0).units();
        }

        List<String> bluesPlaces() {
            return end().holders().stream()
                    .filter(holder -> holder.side().equals("blue"))
                    .map(Truth.Holder::place)
                    .toList();
        }
    }
}
