package fieldpost.render.report;

import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A side's report, sorted and worded for one seat.
 *
 * @param result empty until the game ends
 * @param urgent what stands above the map
 * @param details what stands below it
 */
record ReportOutline(
        ReportReader reader,
        boolean isBriefing,
        ReportOpening opening,
        String result,
        List<ReportSection> urgent,
        List<ReportSection> details,
        List<ReportSection> annex) {
    static ReportOutline of(ReportReader reader, boolean isBriefing) {
        ReportOpening opening = new ReportOpening(reader, isBriefing);
        ReportBody body = new ReportBody(reader, opening);
        Stream<ReportSection> tables = new ReportAnnex(reader, body).sections();
        GameResult result = reader.report().result();
        // Without news by company, as in a briefing, the tables are all that there is of his forces.
        boolean hasAnnex =
                !isBriefing && reader.report().events().stream().anyMatch(event -> event.topic() == Topic.FORCES);
        return new ReportOutline(
                reader,
                isBriefing,
                opening,
                result == null ? "" : reader.read(result.text()),
                filled(body.urgent()),
                filled(hasAnnex ? body.details() : Stream.concat(body.details(), tables)),
                hasAnnex ? filled(tables) : List.of());
    }

    private static List<ReportSection> filled(Stream<ReportSection> sections) {
        return sections.filter(section -> !section.isEmpty()).toList();
    }

    /** Without its tables, and with at most so many sections, of so many items. It says where the rest is. */
    ReportOutline cutTo(int most) {
        Stream<ReportSection> kept =
                details.stream().filter(section -> section.rows().isEmpty()).limit(most);
        var pointer = ReportSection.of(
                reader.say("heading.annex"), Stream.of(new ReportSection.Item("", reader.say("cut"), List.of())));
        return new ReportOutline(
                reader,
                isBriefing,
                opening,
                result,
                cut(urgent.stream(), most),
                cut(Stream.concat(kept, Stream.of(pointer)), most),
                List.of());
    }

    private List<ReportSection> cut(Stream<ReportSection> sections, int most) {
        return sections.map(section -> section.cutTo(most, more -> reader.say("cut.more", more)))
                .toList();
    }

    /** Only what happened. */
    public List<ReportSection> story() {
        ReportBody body = new ReportBody(reader, opening);
        return filled(Stream.of(body.fighting(), body.enemy()));
    }

    public Language language() {
        return reader.language();
    }

    public String say(String key) {
        return reader.say(key);
    }

    public String game() {
        return reader.heading().title();
    }

    public String title() {
        return reader.cover().title(isBriefing);
    }

    public String addressee() {
        return reader.cover().addressee();
    }

    public String dateline() {
        ReportHeading heading = reader.heading();
        return reader.say("dateline", heading.time(), heading.turn(), heading.lastTurn());
    }

    public List<String> briefing() {
        return Pattern.compile("\\R\\s*\\R")
                .splitAsStream(reader.read(reader.report().briefing()).strip())
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }

    /** The opening, as a paragraph. */
    public String inBrief(String due) {
        return String.join(" ", opening.sentences(due));
    }

    public String read(Words words) {
        return reader.read(words);
    }

    /** With the colon that follows it. */
    public String asLead(String lead) {
        return reader.led(lead, "").strip();
    }
}
