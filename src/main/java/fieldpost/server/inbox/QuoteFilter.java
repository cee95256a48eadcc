package fieldpost.server.inbox;

import fieldpost.server.mail.SentLetter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parts what the writer of a reply typed from what his mail program quoted. It knows our letters by their words, so it
 * needs to know no mail program. He may write above, below or between.
 */
final class QuoteFilter {
    private static final int LONGEST_HEADING = 400;
    private static final Pattern ADDRESS = Pattern.compile("@[\\w-]+\\.?\\w");
    private static final Pattern HEADER = Pattern.compile("\\W{0,8}\\p{L}[\\p{L}\\h-]{0,25}[:：].*|.*[:：]\\W{0,8}");

    private final List<MailLine> lines;
    private final List<String> subjects;
    private final Set<MailLine> ours = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<MailLine> shortened = Collections.newSetFromMap(new IdentityHashMap<>());

    private final StringBuilder typed = new StringBuilder();
    private final List<String> quoted = new ArrayList<>();
    private final List<String> prose = new ArrayList<>();
    private boolean changesQuote;
    private boolean inOurLetter;

    QuoteFilter(List<MailLine> lines, List<SentLetter> letters) {
        this.lines = lines;
        this.subjects = letters.stream()
                .map(letter -> SentLetter.gistOf(letter.subject()))
                .toList();
        List<MailLine> worded =
                lines.stream().filter(line -> !line.gist().isEmpty()).toList();
        letters.stream().flatMap(letter -> letter.gists().stream()).distinct().forEach(gist -> {
            var match = new QuotedLetterFinder(gist, worded);
            for (int line = 0; line < worded.size(); line++) {
                if (match.quotes(line)) {
                    ours.add(worded.get(line));
                } else if (match.isShortened(line)) {
                    shortened.add(worded.get(line));
                }
            }
        });
    }

    ReplyText reply() {
        List<MailLine> unmarked = new ArrayList<>();
        MailLine above = null;
        for (MailLine line : lines) {
            if (line.marked() || ours.contains(line) || shortened.contains(line)) {
                sort(unmarked, above, line);
                unmarked.clear();
                above = line.gist().isEmpty() ? above : line;
                inOurLetter |= ours.contains(line);
                if (!ours.contains(line) && (!line.isProse() || inOurLetter)) {
                    setAside(line);
                }
            } else {
                unmarked.add(line);
            }
        }
        sort(unmarked, above, null);
        return new ReplyText(typed.toString().strip(), quoted, changesQuote, prose);
    }

    /** Sorts a run of new lines, by the quoted ones above and below it. */
    private void sort(List<MailLine> run, @Nullable MailLine above, @Nullable MailLine below) {
        boolean between = above != null && !above.marked() && below != null;
        // Half an opsheet or half a route must not be obeyed, nor a table that a mail program has garbled be faulted.
        if (isUnmarkedOrder(above)
                || (between && (isUnmarkedOrder(below) || run.stream().noneMatch(MailLine::isOrder)))) {
            run.forEach(this::setAside);
            return;
        }
        boolean underHeading = false;
        for (MailLine line : run) {
            underHeading |= isHeading(line);
            if (!underHeading) {
                typed.append(line.text()).append('\n');
            } else if (below == null || !line.isProse() || !isHeader(line)) {
                setAside(line);
            }
        }
    }

    private static boolean isUnmarkedOrder(@Nullable MailLine line) {
        return line != null && !line.marked() && line.isOrder();
    }

    /** It has an address or our subject, as none that a commander types has. What it heads may be anybody's mail. */
    private boolean isHeading(MailLine line) {
        return line.isProse()
                && isHeader(line)
                && (ADDRESS.matcher(line.text()).find() || subjects.stream().anyMatch(line.gist()::contains));
    }

    private static boolean isHeader(MailLine line) {
        return line.text().length() <= LONGEST_HEADING
                && HEADER.matcher(line.text()).matches();
    }

    private void setAside(MailLine line) {
        if (!line.isProse() && !line.gist().isEmpty()) {
            quoted.add(line.text());
            changesQuote |= inOurLetter;
        } else if (!line.gist().isEmpty()) {
            prose.add(line.text());
        }
    }
}
