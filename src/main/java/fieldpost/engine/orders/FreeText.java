package fieldpost.engine.orders;

import java.util.regex.Pattern;

/**
 * The words of a note or a comment, which end a line of order text and stay as they were typed. In them only a "#" that
 * stands alone begins a comment, and "\#" is the sign itself.
 */
final class FreeText {
    private static final Pattern COMMENT = Pattern.compile("(?<= )#(?= |$)");
    private static final Pattern AMBIGUOUS =
            Pattern.compile("(?<=^|\\\\)#|(?<=[\\p{Zs}\\p{Cc}])#(?=[\\p{Zs}\\p{Cc}]|$)");
    private static final Pattern SPACE = Pattern.compile("[\\p{Zs}\\p{Cc}]");

    private FreeText() {}

    /** What follows the line's first few words, given as {@link Line#plain} has them. */
    static String after(String plainWords, Line line) {
        String typed = SPACE.matcher(line.text()).replaceAll(" ");
        int start = 0;
        for (long signs = plainWords.chars().filter(FreeText::shows).count(); signs > 0; start++) {
            signs -= shows(typed.charAt(start)) ? 1 : 0;
        }
        return COMMENT.split(typed.substring(start), 2)[0].strip().replace("\\#", "#");
    }

    /** As it must stand in a line, to be read back the same. */
    static String written(String text) {
        return AMBIGUOUS.matcher(text).replaceAll("\\\\#");
    }

    private static boolean shows(int sign) {
        return !Character.isWhitespace(sign) && Character.getType(sign) != Character.FORMAT;
    }
}
