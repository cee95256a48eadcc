package fieldpost.engine.orders;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** One seat's orders for one turn, as text. */
public record Submission(String seat, int turn, List<Line> lines) {
    /** In bytes, wherever order text comes in. */
    public static final int LONGEST = 256 * 1024;

    public static Submission of(String seat, int turn, String text) {
        return new Submission(seat, turn, Line.of(text, 1));
    }

    public String text() {
        return lines.stream().map(line -> line.text() + "\n").collect(joining());
    }
}
