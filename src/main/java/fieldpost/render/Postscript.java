package fieldpost.render;

import java.util.List;

/**
 * What the server adds to a report that it mails.
 *
 * @param link where the reader goes next; empty for nowhere
 * @param label the words on that link's button
 * @param rules the address of the game's rules page; empty if there is none
 * @param notes small print, a paragraph each
 */
public record Postscript(String link, String label, String rules, List<String> notes) {
    public static final Postscript NONE = new Postscript("", "", "", List.of());
}
