package fieldpost.inbox;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Parts what the writer of a reply typed from what his mail program added. He may write above, below or between. */
final class Quotes {
    private static final int LONGEST_CLUE = 400;
    private static final int MOST_ATTRIBUTION_LINES = 3;

    private static final Pattern DIVIDER =
            Pattern.compile("(?iu)[-_]{2,} ?(original ?(message|nachricht)|forwarded message"
                    + "|reply message|ursprüngliche nachricht|weitergeleitete nachricht|message d.origine|message (original|transféré)"
                    + "|mensaje original|messaggio originale|mensagem original|oorspronkelijk bericht|oprindelig meddelelse"
                    + "|ursprungligt meddelande|wiadomość oryginalna|исходное сообщение|原始邮件|元のメッセージ) ?[-_]{2,}"
                    + "|begin forwarded message:");
    private static final Pattern RULE = Pattern.compile("[-_=]{8,}");
    private static final Pattern HEADER = Pattern.compile("\\*?\\p{L}[\\p{L} -]{0,20}[:：].*");
    private static final Pattern SENDER =
            Pattern.compile("(?iu)\\*?(from|von|de|da|van|från|fra|od|от|lähettäjä|发件人|差出人) ?[:：].*");

    /** How "On Monday, Anna wrote:" begins, and the verb that it has. */
    private static final Pattern WHEN =
            Pattern.compile("(?iu)((on|am|le|el|il|op|em|den|dne|på|w dniu) |\\p{L}{2,4}\\.?, ).*\\d.*"
                    + "|\\d{1,4}[./年-] ?\\d{1,2}[./月-] ?\\d{1,4}[ ,日(].*");

    private static final Pattern WROTE =
            Pattern.compile("(?iu)wrote|writes|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|skrev"
                    + "|napisał|pisze|napsal|kirjoitti|написал|пишет|写道|書きました");
    private static final Pattern STAMP = Pattern.compile("@|\\d:\\d\\d");

    private static final Pattern ADVERTISEMENT = Pattern.compile(
            "(?iu)(sent (from|with|via|using) |get outlook for "
                    + "|von meinem .* gesendet|gesendet (von|mit) |envoyé (de|depuis) |enviado (desde|do|de) |inviato da"
                    + "|verzonden (vanaf|met) |verstuurd vanaf |skickat från |sendt fra |wysłane z |отправлено (с|из) ).{0,70}");

    /** @param quotes whether anything quoted was left out */
    record Reply(String text, boolean quotes) {}

    private final List<String> lines;

    private Quotes(String text) {
        lines = text.lines().toList();
    }

    static Reply strip(String text) {
        return new Quotes(text).reply();
    }

    private Reply reply() {
        StringBuilder typed = new StringBuilder();
        boolean quotes = false;
        boolean signed = false;
        int at = 0;
        while (at < lines.size()) {
            int attribution = attributionAt(at);
            if (opensUnmarkedQuote(at) || (attribution > 0 && !quoteFollows(at + attribution))) {
                return new Reply(typed.toString().strip(), true);
            }
            String clue = clue(at);
            signed |= clue.equals("--");
            if (attribution > 0 || clue.startsWith(">")) {
                quotes = true;
            } else if (!signed && !ADVERTISEMENT.matcher(clue).matches()) {
                typed.append(lines.get(at).stripTrailing()).append('\n');
            }
            at += Math.max(1, attribution);
        }
        return new Reply(typed.toString().strip(), quotes);
    }

    /** Outlook and its like mark only where a quote begins, so all that follows is quoted. */
    private boolean opensUnmarkedQuote(int at) {
        String clue = clue(at);
        return DIVIDER.matcher(clue).matches()
                || clue.startsWith(Answer.OPENING)
                || opensHeaders(RULE.matcher(clue).matches() ? at + 1 : at);
    }

    /** Two headers that begin with the sender, or in any language three with an address or a time among them. */
    private boolean opensHeaders(int at) {
        if (!isHeader(at)) {
            return false;
        }
        if (SENDER.matcher(clue(at)).matches() && (isHeader(at + 1) || isHeader(at + 2))) {
            return true;
        }
        return isHeader(at + 1)
                && isHeader(at + 2)
                && STAMP.matcher(clue(at) + clue(at + 1) + clue(at + 2)).find();
    }

    private boolean isHeader(int at) {
        return HEADER.matcher(clue(at)).matches();
    }

    /** How many lines the attribution that begins here has; 0 if none does. */
    private int attributionAt(int at) {
        int most = WHEN.matcher(clue(at)).matches() ? MOST_ATTRIBUTION_LINES : 1;
        String whole = "";
        for (int count = 1; count <= most; count++) {
            String line = clue(at + count - 1);
            if (line.isEmpty() || line.startsWith(">")) {
                return 0;
            }
            whole += " " + line;
            if (line.endsWith(":") || line.endsWith("：")) {
                boolean says = WROTE.matcher(whole).find();
                boolean stamped = STAMP.matcher(whole).find();
                return (says && stamped) || ((says || stamped) && quoteFollows(at + count)) ? count : 0;
            }
        }
        return 0;
    }

    private boolean quoteFollows(int from) {
        return IntStream.range(from, lines.size())
                .mapToObj(this::clue)
                .filter(clue -> !clue.isEmpty())
                .findFirst()
                .filter(clue -> clue.startsWith(">"))
                .isPresent();
    }

    /** A line's beginning, short enough for any pattern to be quick. */
    private String clue(int at) {
        String line = at < lines.size() ? lines.get(at).strip() : "";
        return line.substring(0, Math.min(line.length(), LONGEST_CLUE));
    }
}
