package fieldpost.files.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Undoes what editors, word processors and web pages do to YAML. Every line keeps its number. */
final class YamlCleanup {
    private static final Pattern CURLY = Pattern.compile("[“„«]([^“”„«»\\n]*)[”“»]|‘([^‘\\n]*)’");
    private static final Pattern CURLY_VALUE =
            Pattern.compile("(?<=[:,-] |[\\[{])[“„]([^“”„\"\\\\\\n]*)[”“](?=[,:\\]}]| *$| +#)", Pattern.MULTILINE);

    private YamlCleanup() {}

    /** Web pages turn spaces into non-breaking ones, and JSON may be indented with tabs; YAML takes neither. */
    static String withPlainSpaces(String text) {
        String spaced = text.replace('\u00A0', ' ');
        return spaced.stripLeading().startsWith("{") ? spaced.replace('\t', ' ') : spaced;
    }

    /** A word processor curls the quotes around a value, and YAML then takes them for part of it. */
    static String unquoted(String value) {
        Matcher quoted = CURLY.matcher(value);
        return quoted.matches() ? value.substring(1, value.length() - 1) : value;
    }

    /** What text that is not YAML may have meant. Wide tabs go first, since too narrow ones can lose a level unseen. */
    static Stream<String> guesses(String text) {
        String spaced = withPlainSpaces(text);
        return Stream.of(
                        spaced,
                        CURLY_VALUE
                                .matcher(spaced.replaceAll("(?m)^```[a-z]*$", ""))
                                .replaceAll("\"$1\""))
                .distinct()
                .flatMap(each -> Stream.of(8, 4, 2).map(width -> withoutTabs(each, width)))
                .filter(guess -> !guess.equals(spaced) && guess.length() <= YamlReader.LONGEST)
                .distinct();
    }

    private static String withoutTabs(String text, int width) {
        StringBuilder out = new StringBuilder();
        int lineStart = 0;
        boolean indenting = true;
        for (int i = 0; i < text.length() && out.length() <= YamlReader.LONGEST; i++) {
            char sign = text.charAt(i);
            if (sign == '\t') {
                out.append(" ".repeat(indenting ? width - (out.length() - lineStart) % width : 1));
            } else {
                out.append(sign);
                indenting = sign == '\n' || (indenting && sign == ' ');
                lineStart = sign == '\n' ? out.length() : lineStart;
            }
        }
        return out.toString();
    }
}
