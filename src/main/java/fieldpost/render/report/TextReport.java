package fieldpost.render.report;

import static fieldpost.render.report.ReportOutline.WORDS;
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
        page.heading(WORDS.say("heading.next"));
        page.paragraph(summary.next());
        if (!postscript.link().isEmpty()) {
            page.text.append("\n" + postscript.label() + ":\n" + postscript.link() + "\n\n");
        }
        postscript.notes().forEach(note -> page.paragraph(note).text.append('\n'));
        if (!postscript.template().isEmpty()) {
            page.heading(WORDS.say("heading.template")).paragraph(postscript.howToOrder());
            page.blank().text.append(postscript.template());
        }
        return page.text.toString().replaceAll("\n{3,}", "\n\n").strip() + "\n";
    }

    private void opening(ReportOutline summary) {
        paragraph(summary.report().heading().title() + ": " + summary.title());
        paragraph(summary.addressee() + " · " + summary.dateline());
        GameResult result = summary.report().result();
        if (result != null) {
            heading(WORDS.say("heading.result")).paragraph(result.text().toString());
        }
        summary.briefing().forEach(words -> blank().paragraph(words));
        section(WORDS.say("heading.in-brief"), lines(summary.headlines()));
        section(WORDS.say("heading.decisions"), lines(summary.decisions()));
        section(
                summary.faultsTitle(),
                summary.faults().stream()
                        .map(fault ->
                                led(fault.lead(), fault.finding().message().toString()) + " ["
                                        + fault.finding().rule() + "]"));
        section(WORDS.say("heading.elsewhere"), lines(summary.elsewhere()));
    }

    private void forces(ReportOutline summary) {
        for (ReportOutline.Force force : summary.forces()) {
            heading(force.name() + ": " + force.strength());
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of(
                    WORDS.say("forces.unit"),
                    "",
                    WORDS.say("forces.hex"),
                    summary.strength().title().toString(),
                    WORDS.say("forces.opsheet"),
                    WORDS.say("forces.state")));
            force.units()
                    .forEach(unit -> rows.add(
                            List.of(unit.id(), unit.name(), unit.hex(), unit.steps(), unit.opsheet(), unit.state())));
            table(rows, force.remarks());
        }
    }

    private void rest(ReportOutline summary) {
        heading(WORDS.say("heading.enemy"));
        if (summary.enemies().isEmpty()) {
            paragraph(WORDS.say("enemy.none"));
        }
        List<List<String>> rows = summary.enemies().stream()
                .map(enemy -> List.of(enemy.id(), enemy.estimate(), enemy.where(), enemy.age()))
                .toList();
        table(rows, summary.sightings());
        section(
                WORDS.say("heading.support"),
                Stream.concat(summary.requests().stream().map(TextReport::line), lines(summary.support())));
        section(
                WORDS.say("heading.opsheets"),
                Stream.concat(summary.plans().stream().map(TextReport::line), lines(summary.planNews())));
        summary.stories().forEach(story -> section(summary.storyTitle() + ": " + story.name(), lines(story.items())));
    }

    private static String line(ReportOutline.Request request) {
        RequestOutcome outcome = request.outcome();
        return led(
                request.lead(),
                outcome.id() + " (" + outcome.what() + ") " + request.verdict() + ". " + outcome.reason());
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

    private void table(List<List<String>> rows, List<ReportOutline.Item> notes) {
        for (List<String> row : rows) {
            String line = IntStream.range(0, row.size())
                    .mapToObj(column -> padded(row.get(column), rows, column))
                    .collect(joining("  "));
            text.append(line.stripTrailing()).append('\n');
        }
        blank();
        lines(notes).forEach(this::bullet);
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
