package fieldpost.render.report;

import java.util.List;

/**
 * What the server adds to a report that it mails.
 *
 * @param link where the reader goes next; empty for nowhere
 * @param label the words on that link's button
 * @param rules the address of the game's rules page; empty if there is none
 * @param notes small print, a paragraph each
 * @param howToOrder what to do with the template
 * @param template order text to fill in; empty if no orders are wanted
 */
public record Postscript(
        String link, String label, String rules, List<String> notes, String howToOrder, String template) {
    public static final Postscript NONE = new Postscript("", "", "", List.of());

    public Postscript(String link, String label, String rules, List<String> notes) {
        this(link, label, rules, notes, "", "");
    }

    public Postscript withTemplate(String howToOrder, String template) {
        return new Postscript(link, label, rules, notes, howToOrder, template);
    }
}
