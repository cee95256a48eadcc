package fieldpost.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * What the computer writes for one seat and turn.
 *
 * @param reasons what it believes, intends and fears, a sentence or two each
 * @param statements order text, which may be empty
 */
public record ComputerOrders(List<String> reasons, String statements) {

    private static final String COMMENT = "# ";

    /** The reasons are the comments with which it opens, so they go wherever orders are kept. */
    public String text() {
        return reasons.stream()
                        .map(reason -> COMMENT + String.join(" ", reason.lines().toList()) + "\n")
                        .collect(joining())
                + statements;
    }

    /** Of some {@link #text}. */
    public static List<String> reasonsIn(String text) {
        return text.lines()
                .takeWhile(line -> line.startsWith(COMMENT))
                .map(line -> line.substring(COMMENT.length()))
                .toList();
    }

    /** Of some {@link #text}: all that follows its reasons. */
    public static String statementsIn(String text) {
        return text.lines().skip(reasonsIn(text).size()).collect(joining("\n")).strip();
    }
}
