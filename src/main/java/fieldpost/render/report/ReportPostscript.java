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
 * @param due when orders are due, in words; empty if there is no deadline
 */
public record ReportPostscript(
        String link, String label, String rules, List<String> notes, String howToOrder, String template, String due) {
    public static final ReportPostscript NONE = new ReportPostscript("", "", "", List.of());

    public ReportPostscript(String link, String label, String rules, List<String> notes) {
        this(link, label, rules, notes, "", "", "");
    }

    public ReportPostscript withTemplate(String howToOrder, String template) {
        return new ReportPostscript(link, label, rules, notes, howToOrder, template, due);
    }

    public ReportPostscript dueBy(String when) {
        return new ReportPostscript(link, label, rules, notes, howToOrder, template, when);
    }
}
