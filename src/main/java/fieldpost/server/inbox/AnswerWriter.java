package fieldpost.server.inbox;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.MailedOrdersOutcome;
import fieldpost.server.game.command.MailedOrdersOutcome.Outcome;
import fieldpost.server.game.letters.ReplyAccess;
import fieldpost.server.game.letters.ReplyService;
import fieldpost.server.inbox.MailCommands.Command;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.LetterTemplates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Words the answer to a reply: what was understood, each finding, and the orders as they now stand. */
@Component
record AnswerWriter(
        CommanderService commands, ReplyService replyService, LetterTemplates letterTemplates, SiteAddress site) {
    private static final int MOST_NOTES = 100;
    private static final int LONGEST_QUOTE = 200;

    /** A finding, with the line that it is about. */
    public record Note(String line, String verdict) {}

    Letter to(ReplyAccess writer, MailOutcome reading) {
        MailCommands asked = reading.commands();
        MailedOrdersOutcome amended = reading.amended();
        SeatAccess access = writer.access();
        GameProgress progress = commands.progress(access);
        MailedOrderText read = amended.mail();
        boolean open = progress.isOpen(progress.turn());
        boolean listed = progress.phase() != GamePhase.PREPARING
                && (asked.has(Command.ORDERS)
                        || (open && !asked.has(Command.HELP))
                        || !read.passages().isEmpty());
        String standing = listed ? commands.orders(access, progress.turn()).text() : "";
        OrderPreview preview =
                listed && open ? commands.check(access, standing) : OrderPreview.of(List.of(), List.of());

        String template = read.leftOut().isEmpty() && !asked.has(Command.HELP) ? "" : replyService.template(writer);
        Map<String, Object> facts = new HashMap<>();
        facts.put("verdict", verdict(reading, preview, progress.turn()));
        facts.put("understood", openings(read.passages()));
        facts.put("outdated", openings(amended.outdated()));
        facts.put("unread", notes(read.faults(), read.lines(), writer.language()));
        facts.put(
                "leftOut",
                shortList(read.leftOut().stream().map(Line::text).filter(line -> !isCommentOf(template, line))));
        facts.put(
                "chatter",
                shortList(Stream.concat(read.chatter().stream().map(Line::text), reading.reply().prose().stream())));
        facts.put("attachments", shortList(reading.mail().parts().unread().stream()));
        facts.put("quoted", shortList(reading.reply().quoted().stream()));
        facts.put("listed", listed);
        facts.put("turn", progress.turn());
        facts.put("standing", standing.strip());
        facts.put("findings", notes(preview.findings(), Line.of(standing, 1), writer.language()));
        facts.put("prospects", prospects(preview));
        facts.put("help", asked.has(Command.HELP) ? template : "");
        facts.put("next", say(open ? "answer.open" : "answer.closed", progress.turn(), progress.standing()));
        facts.put("link", site.url(access.path() + (open ? "/orders" : "")));
        Words headline =
                say("subject.for-seat", say("answer.subject." + headline(reading), progress.turn()), writer.title());
        return letterTemplates.write(
                "answer", writer.language(), say("subject.of-game", progress.title(), headline), facts);
    }

    private static boolean isCommentOf(String template, String line) {
        return line.strip().startsWith("#") && template.contains(line.strip());
    }

    private static String headline(MailOutcome reading) {
        MailCommands asked = reading.commands();
        return switch (reading.amended().outcome()) {
            case CHANGED, CONFIRMED -> reading.isUnfinished() ? "mend" : "received";
            case REFUSED -> "refused";
            case UNCHANGED -> asked.has(Command.HELP) ? "help" : asked.has(Command.ORDERS) ? "orders" : "unchanged";
        };
    }

    private static Words verdict(MailOutcome reading, OrderPreview preview, int turn) {
        MailedOrdersOutcome amended = reading.amended();
        boolean idle = amended.outcome() == Outcome.UNCHANGED
                && reading.commands().asked().isEmpty()
                && amended.outdated().isEmpty();
        long errors = preview.findings().stream().filter(Finding::isError).count();
        return sentences(
                say("answer.verdict." + (idle ? "IDLE" : amended.outcome()), turn, amended.refusal()),
                reading.losesOrders() && !amended.mail().passages().isEmpty() ? say("answer.partly") : Words.NONE,
                errors == 0 ? Words.NONE : say("answer.errors", errors));
    }

    /** What the orders page shows beside the form. */
    private static List<Words> prospects(OrderPreview preview) {
        Stream<Words> support = preview.forecast().shares().stream()
                .map(share -> say("answer.support." + share.outlook(), share.what(), share.reason()));
        return Stream.concat(support, preview.petitions().stream().map(BoundaryRequest::words))
                .limit(MOST_NOTES)
                .toList();
    }

    private static List<Words> openings(List<TypedStatement> passages) {
        return shortList(passages.stream().map(TypedStatement::opening));
    }

    private static List<Words> shortList(Stream<String> lines) {
        List<String> all = lines.toList();
        Stream<Words> more =
                all.size() > MOST_NOTES ? Stream.of(say("answer.more-lines", all.size() - MOST_NOTES)) : Stream.of();
        return Stream.concat(
                        all.stream()
                                .limit(MOST_NOTES)
                                .map(AnswerWriter::shortened)
                                .map(Words::verbatim),
                        more)
                .toList();
    }

    private static List<Note> notes(List<Finding> findings, List<Line> lines, Language language) {
        Stream<Note> notes = findings.stream()
                .limit(MOST_NOTES)
                .map(finding -> new Note(
                        finding.line() >= 1 && finding.line() <= lines.size()
                                ? shortened(lines.get(finding.line() - 1).text())
                                : say("answer.whole").in(language),
                        say("answer.finding." + finding.severity(), finding.message(), finding.rule())
                                .in(language)));
        Stream<Note> more = findings.size() > MOST_NOTES
                ? Stream.of(new Note(
                        "…",
                        say("answer.more-findings", findings.size() - MOST_NOTES)
                                .in(language)))
                : Stream.of();
        return Stream.concat(notes, more).toList();
    }

    private static String shortened(String line) {
        String bare = line.strip();
        return bare.length() > LONGEST_QUOTE ? bare.substring(0, LONGEST_QUOTE) + "…" : bare;
    }
}
