package fieldpost.server.game.rehearsal;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.map.Grid;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.wording.Words;
import fieldpost.simulation.rehearsal.Rehearsal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a commander supposes for a rehearsal, as he typed it. */
record SuppositionsForm(
        RehearsalUmpire table, Grid grid, List<Row> rows, List<String> leftOut, String turns, String runs) {
    /** One pencilled enemy. With no strength it is one unit. */
    record Row(String kind, String strength, String posture, String hex, String goal) {
        public boolean isBlank() {
            return hex.isBlank() && goal.isBlank() && strength.isBlank();
        }
    }

    static SuppositionsForm of(RehearsalUmpire table, Grid grid, Rehearsal.Suppositions supposed) {
        List<Row> rows = supposed.enemies().stream()
                .map(enemy -> new Row(
                        enemy.kind(),
                        Integer.toString(enemy.strength()),
                        enemy.posture(),
                        grid.label(enemy.hex()),
                        Optional.ofNullable(enemy.goal()).map(grid::label).orElse("")))
                .toList();
        return new SuppositionsForm(
                table,
                grid,
                rows,
                supposed.leftOut(),
                Integer.toString(supposed.turns()),
                Integer.toString(supposed.runs()));
    }

    static SuppositionsForm posted(
            RehearsalUmpire table, Grid grid, Map<String, String> fields, List<Contact> contacts) {
        Function<String, String> typed = name -> fields.getOrDefault(name, "").strip();
        List<Row> rows = IntStream.rangeClosed(0, Rehearsal.MOST_ENEMIES - 1)
                .filter(n -> !typed.apply("erase").equals(Integer.toString(n)))
                .mapToObj(n -> new Row(
                        typed.apply("kind-" + n),
                        typed.apply("strength-" + n),
                        typed.apply("posture-" + n),
                        typed.apply("hex-" + n),
                        typed.apply("goal-" + n)))
                .filter(row -> !row.isBlank())
                .toList();
        List<String> leftOut = contacts.stream()
                .map(Contact::id)
                .filter(id -> fields.containsKey("without-" + id))
                .toList();
        return new SuppositionsForm(table, grid, rows, leftOut, typed.apply("turns"), typed.apply("runs"));
    }

    /** With an empty one at the end, while there is room. */
    public List<Row> shownRows() {
        return Stream.concat(rows.stream(), Stream.of(new Row("", "", "", "", "")))
                .limit(Rehearsal.MOST_ENEMIES)
                .toList();
    }

    /** Empty if there is none. */
    public Words fault(Row row) {
        if (row.isBlank()) {
            return Words.NONE;
        }
        PencilledEnemy.Kind kind = kindOf(row).orElse(null);
        if (kind == null || !table.postures().contains(row.posture())) {
            return say("rehearsal.fault.kind");
        } else if (!row.strength().isEmpty() && !isWithin(row.strength(), kind.mostSteps())) {
            return say("rehearsal.fault.strength", kind.mostSteps());
        } else if (row.hex().isEmpty()) {
            return say("rehearsal.fault.place");
        }
        return Stream.of(row.hex(), row.goal())
                .filter(label -> !label.isEmpty() && grid.find(label).isEmpty())
                .findFirst()
                .map(label -> say("rehearsal.fault.hex", label))
                .or(() -> table.fault(enemy(row)))
                .orElse(Words.NONE);
    }

    public Words lengthFault() {
        return isWithin(turns, Rehearsal.MOST_TURNS) && isWithin(runs, Rehearsal.MOST_RUNS)
                ? Words.NONE
                : say("rehearsal.fault.length", Rehearsal.MOST_TURNS, Rehearsal.MOST_RUNS);
    }

    /** Empty if anything has a fault. */
    Optional<Rehearsal.Suppositions> read() {
        return lengthFault().isEmpty()
                        && rows.stream().allMatch(row -> fault(row).isEmpty())
                ? Optional.of(new Rehearsal.Suppositions(
                        rows.stream().map(this::enemy).toList(),
                        leftOut,
                        Integer.parseInt(turns),
                        Integer.parseInt(runs)))
                : Optional.empty();
    }

    /** The sound rows as counters, numbered as they are in the form. */
    List<Contact> counters(int turn) {
        return IntStream.range(0, rows.size())
                .filter(n -> fault(rows.get(n)).isEmpty())
                .mapToObj(n -> {
                    PencilledEnemy enemy = enemy(rows.get(n));
                    return new Contact(
                            "P" + (n + 1),
                            enemy.hex(),
                            enemy.kind(),
                            kindOf(rows.get(n)).orElseThrow().symbol(),
                            enemy.strength(),
                            false,
                            turn);
                })
                .toList();
    }

    List<MapMark> thrusts() {
        return rows.stream()
                .filter(row -> !row.goal().isEmpty() && fault(row).isEmpty())
                .map(row -> MapMark.along(
                        MapMark.Kind.ROUTE,
                        "",
                        "",
                        grid.line(List.of(
                                grid.find(row.hex()).orElseThrow(),
                                grid.find(row.goal()).orElseThrow()))))
                .toList();
    }

    private PencilledEnemy enemy(Row row) {
        int strength = row.strength().isEmpty() ? kindOf(row).orElseThrow().steps() : Integer.parseInt(row.strength());
        return new PencilledEnemy(
                row.kind(),
                strength,
                row.posture(),
                grid.find(row.hex()).orElseThrow(),
                grid.find(row.goal()).orElse(null));
    }

    private Optional<PencilledEnemy.Kind> kindOf(Row row) {
        return table.kinds().stream()
                .filter(kind -> kind.key().equals(row.kind()))
                .findFirst();
    }

    private static boolean isWithin(String number, int most) {
        return number.matches("[0-9]{1,4}") && Integer.parseInt(number) >= 1 && Integer.parseInt(number) <= most;
    }
}
