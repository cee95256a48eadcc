package fieldpost.inbox;

import fieldpost.account.Site;
import fieldpost.fog.Petition;
import fieldpost.fog.Preview;
import fieldpost.game.Chair;
import fieldpost.game.Phase;
import fieldpost.game.Progress;
import fieldpost.game.command.Amended;
import fieldpost.game.command.CommandPost;
import fieldpost.game.post.Correspondence;
import fieldpost.game.post.Correspondent;
import fieldpost.orders.Addendum;
import fieldpost.orders.Line;
import fieldpost.orders.Passage;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Stationery;
import fieldpost.rulebook.Finding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Words the answer to a reply: what was understood, each finding, and the orders as they now stand. */
@Component
final class Answer {
    private static final int MOST_NOTES = 100;
    private static final int LONGEST_QUOTE = 200;

    private final CommandPost commandPost;
    private final Correspondence correspondence;
    private final Stationery stationery;
    private final Site site;

    /** A finding, with the line that it is about. */
    public record Note(String line, String verdict) {}

    Answer(CommandPost commandPost, Correspondence correspondence, Stationery stationery, Site site) {
        this.commandPost = commandPost;
        this.correspondence = correspondence;
        this.stationery = stationery;
        this.site = site;
    }

    Letter to(Correspondent writer, Reading reading) {
        Wishes wishes = reading.wishes();
        Amended amended = reading.amended();
        Chair chair = writer.chair();
        Progress progress = commandPost.progress(chair);
        Addendum read = amended.mail();
        boolean nothingAsked =
                amended.outcome() == Amended.Outcome.UNCHANGED && wishes.asked().isEmpty();
        boolean open = progress.isOpen(progress.turn());
        boolean listed = progress.phase() != Phase.PREPARING
                && (wishes.has(Wishes.Wish.ORDERS)
                        || (open && !wishes.has(Wishes.Wish.HELP))
                        || !read.passages().isEmpty());
        String standing = listed ? commandPost.orders(chair, progress.turn()).text() : "";

        Preview preview = listed && open ? commandPost.check(chair, standing) : Preview.of(List.of(), List.of());

        String template =
                read.leftOut().isEmpty() && !wishes.has(Wishes.Wish.HELP) ? "" : correspondence.template(writer);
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
        facts.put("help", wishes.has(Wishes.Wish.HELP) ? template : "");
        facts.put(
                "next",
                open
                        ? "To change your orders for turn " + progress.turn()
                                + ", reply to this mail. Reply \"help\" to learn how."
                        : "No orders are wanted now, because " + progress.standing() + ".");
        facts.put("link", site.url(chair.path() + (open ? "/orders" : "")));
        return stationery.write(
                "answer", progress.title() + ": " + headline(reading, progress) + " (" + writer.title() + ")", facts);
    }

    private static boolean isCommentOf(String template, String line) {
        return line.strip().startsWith("#") && template.contains(line.strip());
    }

    private static String headline(Reading reading, Progress progress) {
        Wishes wishes = reading.wishes();
        return switch (reading.amended().outcome()) {
            case CHANGED, CONFIRMED ->
                (reading.isUnfinished() ? "Mend your orders for turn " : "Orders received for turn ") + progress.turn();
            case REFUSED -> "Orders not taken";
            case UNCHANGED ->
                wishes.has(Wishes.Wish.HELP)
                        ? "How to play by mail"
                        : wishes.has(Wishes.Wish.ORDERS)
                                ? "Your orders for turn " + progress.turn()
                                : "Nothing was changed";
        };
    }

    private static String verdict(Amended amended, Progress progress, boolean nothingAsked) {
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

    private static String caution(Reading reading, Preview preview) {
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
    private static List<String> prospects(Preview preview) {
        Stream<String> support = preview.forecast().shares().stream()
                .map(share -> share.what()
                        + switch (share.outlook()) {
                            case GRANTED -> " would be granted. ";
                            case IN_PART -> " would be granted in part. ";
                            case REFUSED -> " would be refused. ";
                            case LATER -> " waits for a later turn. ";
                        }
                        + share.reason());
        return Stream.concat(support, preview.petitions().stream().map(Petition::words))
                .limit(MOST_NOTES)
                .toList();
    }

    private static List<String> openings(List<Passage> passages) {
        return shortList(passages.stream().map(Passage::opening));
    }

    private static List<String> shortList(Stream<String> lines) {
        List<String> all = lines.toList();
        Stream<String> more =
                all.size() > MOST_NOTES ? Stream.of("… and " + (all.size() - MOST_NOTES) + " more") : Stream.of();
        return Stream.concat(all.stream().limit(MOST_NOTES).map(Answer::shortened), more)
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
