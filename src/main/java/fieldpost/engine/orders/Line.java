package fieldpost.engine.orders;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of order text as it was typed, with its number in the file or form. */
public record Line(int number, String text) {
    private static final Pattern SINGLY_QUOTED =
            Pattern.compile("(?<![\\p{L}\\p{N}])‘([^‘\"]{1,200}?)’(?![\\p{L}\\p{N}])");

    public static List<Line> of(String text, int firstNumber) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Line(firstNumber + i, lines.get(i)))
                .toList();
    }

    /** Without its comment, and with the spaces, dashes and quotes of word processors made plain. */
    String plain() {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length() && text.charAt(i) != '#'; i++) {
            char sign = text.charAt(i);
            int type = Character.getType(sign);
            if (type == Character.SPACE_SEPARATOR || type == Character.CONTROL) {
                plain.append(' ');
            } else if (type == Character.DASH_PUNCTUATION || sign == '−') {
                plain.append('-');
            } else if ("“”„«»".indexOf(sign) >= 0) {
                plain.append('"');
            } else if (type != Character.FORMAT) {
                plain.append(sign);
            }
        }
        return (text.indexOf('‘') < 0
                        ? plain.toString()
                        : SINGLY_QUOTED.matcher(plain).replaceAll("\"$1\""))
                .strip();
    }

    /** Whether it holds nothing but space and perhaps a comment. */
    public boolean isBlank() {
        return new WordReader(this).atEnd();
    }
}
