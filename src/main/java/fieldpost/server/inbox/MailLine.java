package fieldpost.server.inbox;

import fieldpost.server.mail.SentLetter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a reply.
 *
 * @param text without the marks of a quote
 * @param marked whether it had such marks
 * @param kind what it looks like; the rest of a wrapped line looks like its beginning
 */
record MailLine(String text, String gist, boolean marked, Kind kind) {
    private static final Pattern MARKS = Pattern.compile("\\s*+(?:\\p{L}{0,4}>|\\|)[\\s>|]*+");
    private static final Pattern LABEL = Pattern.compile("\\s*+\\p{L}[\\p{L}\\h-]{0,25}[:：].");
    private static final int SHORTEST_WRAPPED = 45;
    private static final int LONGEST_WRAPPED = 100;

    enum Kind {
        PROSE,
        COMMENT,
        ORDER
    }

    static List<MailLine> allIn(String text, Predicate<String> beginsLikeOrders) {
        List<MailLine> lines = new ArrayList<>();
        Kind goingOn = Kind.PROSE;
        for (String whole : text.lines().toList()) {
            Matcher marks = MARKS.matcher(whole);
            boolean marked = marks.lookingAt();
            String bare = whole.substring(marked ? marks.end() : 0).stripTrailing();
            Kind kind = bare.stripLeading().startsWith("#")
                    ? Kind.COMMENT
                    : beginsLikeOrders.test(bare) ? Kind.ORDER : goingOn;
            lines.add(new MailLine(bare, SentLetter.gistOf(bare), marked, bare.isEmpty() ? Kind.PROSE : kind));
            goingOn = bare.length() >= SHORTEST_WRAPPED && bare.length() <= LONGEST_WRAPPED ? kind : Kind.PROSE;
        }
        return lines;
    }

    boolean isProse() {
        return kind == Kind.PROSE;
    }

    /** As in "Intent: hold" or "note Main effort: the bridge", which a letter may have from the commander himself. */
    boolean isLabelled() {
        return LABEL.matcher(text).lookingAt();
    }

    boolean isOrder() {
        return kind == Kind.ORDER;
    }
}
