package fieldpost.speed;

import static java.util.stream.Collectors.joining;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.files.yaml.ScenarioFile;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Copies of Stonne on one map, each with its own forces, places and plans. A side has one base, which stays in the
 * first copy. A map holds four across, and a last row is filled up with empty ground. {@code main} prints the scenario for a number of copies.
 */
public final class Stonnes {
    private static final int SIZE = 50;
    private static final int MOST_ACROSS = Grid.LONGEST_SIDE / SIZE;
    private static final String STONNE =
            ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow().replaceAll("(?m)^ *#.*\n", "");
    private static final Pattern HEX = Pattern.compile("\\b(\\d\\d)(\\d\\d)\\b");
    private static final Pattern NAMES = anyOf(found(
            "(?:\\{id:|      - id:|battalion:|company:|opsheet|(?<!priority )(?:artillery|air)) ([\\w-]+)",
            between(STONNE, "sides:\n", "\\z").replaceAll("(?s)briefing:.*?batteries:", "")));
    private static final Pattern PLACES = anyOf(found("(?m)^    (\\S.*?):", between(STONNE, "  places:\n", "sides:")));

    private final int copies;
    private final int across;
    private final int down;

    private Stonnes(int copies) {
        this.copies = copies;
        this.across = Math.min(copies, MOST_ACROSS);
        this.down = (copies + across - 1) / across;
    }

    public static void main(String[] args) {
        new PrintStream(System.out, true, StandardCharsets.UTF_8).print(scenario(Integer.parseInt(args[0])));
    }

    public static String scenario(int copies) {
        return new Stonnes(copies).write();
    }

    public static GameSetup<?> setup(int copies) {
        return ScenarioFile.read(scenario(copies), Fieldpost.SYSTEMS);
    }

    private String write() {
        return between(STONNE, "\\A", "map:\n")
                + "map:\n  terrain: |\n" + tiled(between(STONNE, "  terrain: \\|\n", "  height:"))
                + "  height: |\n" + tiled(between(STONNE, "  height: \\|\n", "  roads:"))
                + "  roads:\n" + copied(between(STONNE, "  roads:\n", "  places:"))
                + "  places:\n" + copied(between(STONNE, "  places:\n", "sides:"))
                + "sides:\n" + side(between(STONNE, "sides:\n", "  - id: french"))
                + side(between(STONNE, "(?=  - id: french)", "victory:"))
                + "victory:\n  objectives:\n" + copied(between(STONNE, "  objectives:\n", "orders:"))
                + "orders: |\n" + orders(between(STONNE, "orders: \\|\n", "\\z"));
    }

    private String tiled(String rows) {
        return rows.lines()
                .map(row -> "   " + (" " + row.strip()).repeat(across) + "\n")
                .collect(joining())
                .repeat(down);
    }

    private String side(String side) {
        String head = shifted(between(side, "\\A", "    batteries:"), 0);
        String sorties = Pattern.compile("(?<=\\d: )\\d+")
                .matcher(head)
                .replaceAll(count -> String.valueOf(Integer.parseInt(count.group()) * copies));
        return sorties + "    batteries:\n" + copied(between(side, "    batteries:\n", "    formations:"))
                + "    formations:\n" + copied(between(side, "    formations:\n", "\\z"));
    }

    /** The overall commanders are shared, and each gives one list of priorities for all the copies. */
    private String orders(String orders) {
        var written = new StringBuilder();
        for (String seat : orders.split("(?m)^(?=  seat )")) {
            if (seat.contains("  priority ")) {
                seat.lines()
                        .map(line -> line.startsWith("  attach ") ? copied(line + "\n") : priorities(line) + "\n")
                        .forEach(written::append);
            } else {
                written.append(copied(seat));
            }
        }
        return written.toString();
    }

    private String priorities(String line) {
        return Pattern.compile("(priority \\w+)(.*)")
                .matcher(line)
                .replaceAll(list -> list.group(1) + copied(list.group(2)));
    }

    private String copied(String text) {
        return IntStream.range(0, copies)
                .mapToObj(copy -> {
                    String named = NAMES.matcher(text).replaceAll("$0-" + copy);
                    return shifted(PLACES.matcher(named).replaceAll("$0 No" + copy), copy);
                })
                .collect(joining());
    }

    private String shifted(String text, int copy) {
        Grid grid = new Grid(across * SIZE, down * SIZE);
        return HEX.matcher(text)
                .replaceAll(label -> grid.label(new Hex(
                        Integer.parseInt(label.group(1)) + copy % across * SIZE,
                        Integer.parseInt(label.group(2)) + copy / across * SIZE)));
    }

    private static String between(String text, String after, String before) {
        return found("(?s)" + after + "(.*?)" + before, text).get(0);
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static Pattern anyOf(List<String> names) {
        return Pattern.compile(
                names.stream().distinct().map(Pattern::quote).collect(joining("|", "(?<![\\w'-])(?:", ")(?![\\w'-])")));
    }
}
