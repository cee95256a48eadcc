package fieldpost.server.inbox;

import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.view.OrderPreview;
import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.MailedOrdersOutcome;
import fieldpost.server.game.letters.ReplyAccess;
import fieldpost.server.game.letters.ReplyService;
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
        MailCommands mailCommands = reading.commands();
        MailedOrdersOutcome amended = reading.amended();
        SeatAccess access = writer.access();
        GameProgress progress = commands.progress(access);
        MailedOrderText read = amended.mail();
        boolean nothingAsked = amended.outcome() == MailedOrdersOutcome.Outcome.UNCHANGED
                && mailCommands.asked().isEmpty();
        boolean open = progress.isOpen(progress.turn());
        boolean listed = progress.phase() != GamePhase.PREPARING
                && (mailCommands.has(MailCommands.Command.ORDERS)
                        || (open && !mailCommands.has(MailCommands.Command.HELP))
                        || !read.passages().isEmpty());
        String standing = listed ? commands.orders(access, progress.turn()).text() : "";

        OrderPreview preview =
                listed && open ? commands.check(access, standing) : OrderPreview.of(List.of(), List.of());

        String template = read.leftOut().isEmpty() && !mailCommands.has(MailCommands.Command.HELP)
                ? ""
                : replyService.template(writer);
        Map<String, Object> facts = new HashMap<>();

        facts.put("verdict", verdict(amended, progress, nothingAsked) + caution(reading, preview));
        facts.put("understood", openings(read.passages()));
        facts.put("outdated", openings(amended.outdated()));
        facts.put("unread", notes(read.faults(), read.lines()));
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
        facts.put("findings", notes(preview.findings(), Line.of(standing, 1)));
        facts.put("prospects", prospects(preview));
        facts.put("help", mailCommands.has(MailCommands.Command.HELP) ? template : "");
        facts.put(
                "next",
                open
                        ? "To change your orders for turn " + progress.turn()
                                + ", reply to this mail. Reply \"help\" to learn how."
                        : "No orders are wanted now, because " + progress.standing() + ".");
        facts.put("link", site.url(access.path() + (open ? "/orders" : "")));
        return letterTemplates.write(
                "answer", progress.title() + ": " + headline(reading, progress) + " (" + writer.title() + ")", facts);
    }

    private static boolean isCommentOf(String template, String line) {
        return line.strip().startsWith("#") && template.contains(line.strip());
    }

    private static String headline(MailOutcome reading, GameProgress progress) {
        MailCommands mailCommands = reading.commands();
        return switch (reading.amended().outcome()) {
            case CHANGED, CONFIRMED ->
                (reading.isUnfinished() ? "Mend your orders for turn " : "Orders received for turn ") + progress.turn();
            case REFUSED -> "Orders not taken";
            case UNCHANGED ->
                mailCommands.has(MailCommands.Command.HELP)
                        ? "How to play by mail"
                        : mailCommands.has(MailCommands.Command.ORDERS)
                                ? "Your orders for turn " + progress.turn()
                                : "Nothing was changed";
        };
    }

    private static String verdict(MailedOrdersOutcome amended, GameProgress progress, boolean nothingAsked) {
        return switch (amended.outcome()) {
            case CHANGED -> "Your orders for turn " + progress.turn() + " are stored.";
            case CONFIRMED ->
                "No change for turn " + progress.turn() + ": your opsheets and orders stand, and count as sent.";
            case REFUSED -> "Nothing was changed. " + amended.refusal();
            case UNCHANGED ->
                nothingAsked && amended.outdated().isEmpty()
                        ? "It holds no statement that could be read, so nothing was changed."
                        : "Nothing was changed.";
        };
    }

    private static String caution(MailOutcome reading, OrderPreview preview) {
        boolean partly =
                reading.losesOrders() && !reading.amended().mail().passages().isEmpty();
        long errors = preview.findings().stream().filter(Finding::isError).count();
        return (partly ? " But part of your mail was not taken: see below." : "")
                + (errors == 0
                        ? ""
                        : " The staff finds " + (errors == 1 ? "an error" : errors + " errors")
                                + " in your orders: see below.");
    }

    /** What the orders page shows beside the form. */
    private static List<String> prospects(OrderPreview preview) {
        Stream<String> support = preview.forecast().shares().stream()
                .map(share -> share.what()
                        + switch (share.outlook()) {
                            case GRANTED -> " would be granted. ";
                            case IN_PART -> " would be granted in part. ";
                            case REFUSED -> " would be refused. ";
                            case LATER -> " waits for a later turn. ";
                        }
                        + share.reason());
        return Stream.concat(support, preview.petitions().stream().map(BoundaryRequest::words))
                .limit(MOST_NOTES)
                .toList();
    }

    private static List<String> openings(List<TypedStatement> passages) {
        return shortList(passages.stream().map(TypedStatement::opening));
    }

    private static List<String> shortList(Stream<String> lines) {
        List<String> all = lines.toList();
        Stream<String> more =
                all.size() > MOST_NOTES ? Stream.of("… and " + (all.size() - MOST_NOTES) + " more") : Stream.of();
        return Stream.concat(all.stream().limit(MOST_NOTES).map(AnswerWriter::shortened), more)
                .toList();
    }

    private static List<Note> notes(List<Finding> findings, List<Line> lines) {
        Stream<Note> notes = findings.stream()
                .limit(MOST_NOTES)
                .map(finding -> new Note(
                        finding.line() >= 1 && finding.line() <= lines.size()
                                ? shortened(lines.get(finding.line() - 1).text())
                                : "Your orders",
                        (finding.isError() ? "Error: " : "Warning: ") + finding.message() + " [" + finding.rule()
                                + "]"));
        Stream<Note> more = findings.size() > MOST_NOTES
                ? Stream.of(new Note("…", "There are " + (findings.size() - MOST_NOTES) + " more. Mend these first."))
                : Stream.of();
        return Stream.concat(notes, more).toList();
    }

    private static String shortened(String line) {
        String bare = line.strip();
        return bare.length() > LONGEST_QUOTE ? bare.substring(0, LONGEST_QUOTE) + "…" : bare;
    }
}
