package fieldpost.engine.orders;

import fieldpost.engine.map.Grid;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells order text, even faulty, from the other words in a mail. */
public final class ProseDetector {
    private static final int LONGEST_CLUE = 400;
    /** As in "Intent: take 0405", "Sent: 15 May 2030" or a mail program's "… wrote:". */
    private static final Pattern LABELLED = Pattern.compile("\\W{0,8}\\p{L}[\\p{L} -]{0,25}[:：].*|.*[:：]");

    private static final Pattern STAMPED = Pattern.compile("@|\\d:\\d\\d|Fieldpost");

    private final List<String> statements;
    /** The keywords that are not enough to make an order. */
    private final List<String> others;

    public ProseDetector(Grammar grammar) {
        statements = OrderTextReader.keywords(grammar.syntaxes());
        others = Stream.concat(
                        grammar.syntaxes().stream().map(block -> OrderTextReader.keywords(block.clauses())),
                        Stream.of(OrderFile.HEADINGS, List.of("end")))
                .flatMap(List::stream)
                .toList();
    }

    public boolean beginsLikeOrders(String line) {
        var clue = new Line(0, line.substring(0, Math.min(line.length(), LONGEST_CLUE)));
        WordReader words = new WordReader(clue);
        return words.seesAny(statements) || (words.seesAny(others) && !isLabelled(clue));
    }

    /** Of the lines that could not be read, those that were not meant as orders. */
    List<Line> among(List<Line> unread, List<Line> text, Grid grid) {
        Set<Line> signatures = signaturesIn(text);
        return unread.stream()
                // Nothing is read after a wrong heading, so its fault must stand.
                .filter(line -> !beginsLikeOrders(line.text()) && !new WordReader(line).seesAny(OrderFile.HEADINGS))
                .filter(line -> signatures.contains(line) || !mayBeMistyped(line, grid))
                .toList();
    }

    /** From each line {@code --} to the next that begins like orders. A house number there is no hex. */
    private Set<Line> signaturesIn(List<Line> text) {
        Set<Line> signatures = new HashSet<>();
        boolean signed = false;
        for (Line line : text) {
            signed = line.plain().matches("-+") || (signed && !beginsLikeOrders(line.text()));
            if (signed) {
                signatures.add(line);
            }
        }
        return signatures;
    }

    private boolean mayBeMistyped(Line line, Grid grid) {
        return !isLabelled(line)
                && !STAMPED.matcher(line.plain()).find()
                && (!Names.suggestion(new WordReader(line).peek(), statements).isEmpty() || namesAHex(line, grid));
    }

    private static boolean isLabelled(Line line) {
        return LABELLED.matcher(line.plain()).matches();
    }

    private static boolean namesAHex(Line line, Grid grid) {
        return Stream.of(line.plain().split("[ ,]+"))
                .flatMap(word -> grid.corners(word).stream())
                .anyMatch(word -> grid.find(word).isPresent());
    }
}
