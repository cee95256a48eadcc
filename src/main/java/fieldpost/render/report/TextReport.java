package fieldpost.render.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as plain text, no wider than a mail program shows it. */
final class TextReport {
    private static final int WIDTH = 76;

    private final StringBuilder text = new StringBuilder();
    private final ReportReader reader;

    private TextReport(ReportReader reader) {
        this.reader = reader;
    }

    static String of(ReportOutline outline, ReportPostscript postscript) {
        ReportReader reader = outline.reader();
        TextReport page = new TextReport(reader);
        page.wrap("", reader.led(outline.game(), outline.title()));
        page.wrap("", outline.addressee() + " · " + outline.dateline());
        page.paragraph(outline.result());
        page.paragraph(outline.inBrief(postscript.due()));
        outline.briefing().forEach(page::paragraph);
        outline.urgent().forEach(page::section);
        outline.details().forEach(page::section);
        if (!postscript.link().isEmpty()) {
            page.text.append("\n" + outline.asLead(postscript.label()) + "\n" + postscript.link() + "\n");
        }
        postscript.notes().forEach(page::paragraph);
        if (!outline.annex().isEmpty()) {
            page.text.append("\n======== " + reader.say("heading.annex") + " ========\n");
            outline.annex().forEach(page::section);
        }
        if (!postscript.template().isEmpty()) {
            page.heading(reader.say("heading.template"));
            page.wrap("", postscript.howToOrder());
            page.text.append('\n').append(postscript.template());
        }
        return page.text.toString().strip() + "\n";
    }

    private void section(ReportSection section) {
        heading(section.title());
        if (!section.rows().isEmpty()) {
            table(Stream.concat(
                            Stream.of(section.header()), section.rows().stream().map(ReportSection.Row::cells))
                    .toList());
        }
        for (ReportSection.Item item : section.items()) {
            wrap("* ", reader.led(item.lead(), item.text()) + (item.rule().isEmpty() ? "" : " [" + item.rule() + "]"));
        }
    }

    private void table(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> row : rows) {
            String line = IntStream.range(0, row.size())
                    .mapToObj(column -> row.get(column)
                            + " ".repeat(widths[column] - row.get(column).length()))
                    .collect(joining("  "));
            text.append(line.stripTrailing()).append('\n');
        }
    }

    private void heading(String title) {
        text.append("\n== " + title + " ==\n");
    }

    private void paragraph(String words) {
        if (!words.isBlank()) {
            text.append('\n');
            wrap("", words);
        }
    }

    private void wrap(String bullet, String words) {
        StringBuilder line = new StringBuilder(bullet);
        for (String word : words.strip().split("\\s+", -1)) {
            if (line.length() > bullet.length() && line.length() + word.length() > WIDTH) {
                text.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(" ".repeat(bullet.length()));
            }
            line.append(word).append(' ');
        }
        text.append(line.toString().stripTrailing()).append('\n');
    }
}
