package fieldpost.server.mail;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is remembered of a letter, in order to know it again however a mail program quotes it.
 *
 * @param gists of its plain text and of its HTML, each line by line
 */
public record SentLetter(String subject, List<String> gists) {
    private static final String BETWEEN_GISTS = "\f";
    /** Mail programs rewrite links, addresses and pictures. Ours hold secrets, too. */
    private static final Pattern REWRITTEN =
            Pattern.compile("(https?://|mailto:)[^\\s<>\\])]*|\\[(image|cid):[^\\]]{0,200}|[\\w.+-]{1,80}@[\\w.-]+");

    private static final Pattern LAYOUT = Pattern.compile("[^\\p{L}\\p{N}#]+");

    /** A line's letters, digits and comment signs, which outlast any wrapping, indenting and marking. */
    public static String gistOf(String line) {
        String words = REWRITTEN.matcher(line).replaceAll("");
        return LAYOUT.matcher(Normalizer.normalize(words, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    public static SentLetter of(Letter letter) {
        return new SentLetter(
                letter.subject(),
                Stream.of(letter.plain(), HtmlText.of(letter.html()))
                        .map(text -> text.lines()
                                .map(SentLetter::gistOf)
                                .filter(gist -> !gist.isEmpty())
                                .collect(Collectors.joining("\n")))
                        .toList());
    }

    static SentLetter stored(String subject, String gists) {
        return new SentLetter(subject, List.of(gists.split(BETWEEN_GISTS)));
    }

    String toStore() {
        return String.join(BETWEEN_GISTS, gists);
    }
}
