package fieldpost.render.report;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.RequestOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as plain text, no wider than a mail program shows it. */
final class TextReport {
    private static final int WIDTH = 76;

    private final StringBuilder text = new StringBuilder();

    private TextReport() {}

    static String of(ReportOutline summary, ReportPostscript postscript) {
        TextReport page = new TextReport();
        page.opening(summary);
        page.forces(summary);
        page.rest(summary);
        page.heading("What is wanted next");
        page.paragraph(summary.next());
        if (!postscript.link().isEmpty()) {
            page.text.append("\n" + postscript.label() + ":\n" + postscript.link() + "\n\n");
        }
        postscript.notes().forEach(note -> page.paragraph(note).text.append('\n'));
        if (!postscript.template().isEmpty()) {
            page.heading("Order template")
                    .paragraph(postscript.howToOrder())
                    .blank()
                    .text
                    .append(postscript.template());
        }
        return page.text.toString().replaceAll("\n{3,}", "\n\n").strip() + "\n";
    }

    private void opening(ReportOutline summary) {
        paragraph(summary.report().heading().title() + ": " + summary.title());
        paragraph(summary.addressee() + " · " + summary.dateline());
        GameResult result = summary.report().result();
        if (result != null) {
            heading("The result").paragraph(result.text());
        }
        summary.briefing().forEach(words -> blank().paragraph(words));
        section("In brief", lines(summary.headlines()));
        section("For your decision", lines(summary.decisions()));
        section(
                "Faults in the orders",
                summary.faults().stream()
                        .map(fault -> led(fault.lead(), fault.finding().message()) + " ["
                                + fault.finding().rule() + "]"));
        section("Elsewhere", lines(summary.elsewhere()));
    }

    private void forces(ReportOutline summary) {
        for (ReportOutline.Force force : summary.forces()) {
            heading(force.name() + ": " + force.strength());
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of("Unit", "", "Hex", summary.strength().title(), "Opsheet", "State"));
            force.units()
                    .forEach(unit -> rows.add(
                            List.of(unit.id(), unit.name(), unit.hex(), unit.steps(), unit.opsheet(), unit.state())));
            aligned(rows).forEach(line -> text.append(line).append('\n'));
            blank();
            lines(force.remarks()).forEach(this::bullet);
        }
    }

    private void rest(ReportOutline summary) {
        heading("The enemy");
        if (summary.enemies().isEmpty()) {
            paragraph("No enemy is known.");
        }
        aligned(summary.enemies().stream()
                        .map(enemy -> List.of(enemy.id(), enemy.estimate(), enemy.where(), enemy.age()))
                        .toList())
                .forEach(line -> text.append(line).append('\n'));
        blank();
        lines(summary.sightings()).forEach(this::bullet);
        section("Support", Stream.concat(summary.requests().stream().map(TextReport::line), lines(summary.support())));
        section("Opsheets", Stream.concat(summary.plans().stream().map(TextReport::line), lines(summary.planNews())));
        summary.stories().forEach(story -> section(summary.storyTitle() + ": " + story.name(), lines(story.items())));
    }

    private static String line(ReportOutline.Request request) {
        RequestOutcome outcome = request.outcome();
        return led(
                request.lead(),
                outcome.id() + " (" + outcome.what() + ") " + (request.granted() ? "granted. " : "refused. ")
                        + outcome.reason());
    }

    private static String line(ReportOutline.Plan plan) {
        return led(
                plan.lead(),
                plan.opsheet().name() + " (" + plan.gist() + "): "
                        + plan.opsheet().status());
    }

    private static Stream<String> lines(List<ReportOutline.Item> items) {
        return items.stream().map(item -> led(item.lead(), item.text()));
    }

    private static String led(String lead, String words) {
        return lead.isEmpty() ? words : lead + ": " + words;
    }

    private static List<String> aligned(List<List<String>> rows) {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> padded(row.get(column), rows, column))
                        .collect(joining("  "))
                        .stripTrailing())
                .toList();
    }

    private static String padded(String cell, List<List<String>> rows, int column) {
        int width =
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
        return cell + " ".repeat(width - cell.length());
    }

    private void section(String title, Stream<String> items) {
        List<String> all = items.toList();
        if (!all.isEmpty()) {
            heading(title);
            all.forEach(this::bullet);
        }
    }

    private TextReport heading(String title) {
        text.append("\n" + title + "\n" + "-".repeat(Math.min(WIDTH, title.length())) + "\n");
        return this;
    }

    private TextReport blank() {
        text.append('\n');
        return this;
    }

    private TextReport paragraph(String words) {
        wrap("", "", words);
        return this;
    }

    private void bullet(String words) {
        wrap("* ", "  ", words);
    }

    private void wrap(String first, String indent, String words) {
        if (words.isBlank()) {
            return;
        }
        StringBuilder line = new StringBuilder(first);
        for (String word : words.strip().split("\\s+", -1)) {
            if (line.length() > first.length() && line.length() + word.length() > WIDTH) {
                text.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(indent);
            }
            line.append(word).append(' ');
        }
        text.append(line.toString().stripTrailing()).append('\n');
    }
}
