package fieldpost.engine.orders;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.rules.Finding;
import java.util.List;

/** One seat's orders for one turn, as text. */
public record Submission(String seat, int turn, List<Line> lines) {
    /** In bytes, wherever order text comes in. */
    public static final int LONGEST = 256 * 1024;

    private static final int LONGEST_QUOTE = 40;

    public static Submission of(String seat, int turn, String text) {
        return new Submission(seat, turn, Line.of(text, 1));
    }

    public String text() {
        return lines.stream().map(line -> line.text() + "\n").collect(joining());
    }

    /** With the line that it is about, as far as a report has room for it. */
    public Finding quotedIn(Finding finding) {
        return lines.stream()
                .filter(line -> line.number() == finding.line())
                .map(line -> line.text().strip())
                .map(text -> text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text)
                .findFirst()
                .map(finding::quoting)
                .orElse(finding);
    }
}
