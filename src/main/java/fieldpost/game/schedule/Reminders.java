package fieldpost.game.schedule;

import fieldpost.account.Account;
import fieldpost.account.Site;
import fieldpost.engine.Seat;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.post.Dispatches;
import fieldpost.game.store.Game;
import fieldpost.game.store.Tenure;
import fieldpost.orders.Names;
import fieldpost.outbox.Delivery;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** A schedule's mail. Each letter gives times in its reader's zone, and is dropped if it goes stale before it leaves. */
@Component
class Reminders {
    private static final String NEWS = "deadline";
    private static final String REVIEW = "review";

    private final Outbox outbox;
    private final Dispatches dispatches;
    private final Stationery stationery;
    private final Site site;
    private final Attendance attendance;

    Reminders(Outbox outbox, Dispatches dispatches, Stationery stationery, Site site, Attendance attendance) {
        this.dispatches = dispatches;
        this.outbox = outbox;
        this.stationery = stationery;
        this.site = site;
        this.attendance = attendance;
    }

    /** One letter to each silent player, however many seats he holds. */
    void remindPlayers(Game game, Deadline deadline) {
        for (List<Tenure> seats : byPlayer(attendance.silent(game))) {
            Tenure first = seats.get(0);
            Account player = first.player().orElseThrow();
            List<String> words = new ArrayList<>(
                    List.of(
                            "Your orders for turn %d are due by %s.".formatted(game.turn(), deadline.whenFor(player)),
                            "None have come for "
                                    + Names.list(
                                            seats.stream().map(Tenure::title).toList(), "and") + ".",
                            game.turn() == 0
                                    ? "If you send none, the scenario’s stock plan is played."
                                    : "If you send none, your standing opsheets carry on. If that is what you want, press “No change this turn”, so that nobody waits for you."));
            if (outbox.takesReplies()) {
                words.add(
                        "You can also reply to this mail with orders, or just “no change”, for " + first.title() + ".");
            }
            post(game, first, reminderOf(player), "Orders for turn " + game.turn() + " are due", words);
        }
    }

    /** Tells every player how the open turn's deadline now stands, if it has one. */
    void announce(Game game, String subject, String cause, Optional<Deadline> deadline) {
        dropAll(game);
        for (List<Tenure> seats : byPlayer(game.seats())) {
            Account player = seats.get(0).player().orElseThrow();
            String standing = deadline.filter(set -> set.at() != null)
                    .map(set -> "Orders for turn %d are due by %s.".formatted(game.turn(), set.whenFor(player)))
                    .orElse("Turn " + game.turn() + " has no deadline for now, and you can still send orders for it.");
            post(game, seats.get(0), NEWS, subject, List.of(cause, standing));
        }
    }

    void callReferee(Game game, String subject, String cause, String next) {
        outbox.recall(game.id(), REVIEW);
        List<String> words = new ArrayList<>(List.of(cause, next));
        for (Tenure tenure : attendance.silent(game)) {
            int before = attendance.of(game, tenure).lately();
            words.add("No orders came from %s (%s)%s."
                    .formatted(
                            tenure.title(),
                            tenure.player().orElseThrow().email(),
                            before == 0 ? "" : ": that makes " + (before + 1) + " turns in a row"));
        }
        outbox.post(
                Dispatches.toReferee(game).on(REVIEW),
                letter(game, subject, words, Desk.path(game.id()), "Go to my desk"));
    }

    /** Whether mail is failing for every player. One bad address among several must not stall a game. */
    boolean reachNobody(Game game) {
        List<String> failing = outbox.deliveries(game.id()).stream()
                .filter(Delivery::failing)
                .map(Delivery::recipient)
                .toList();
        return game.seats().stream()
                .flatMap(tenure -> tenure.player().stream())
                .map(Account::email)
                .allMatch(failing::contains);
    }

    /** Drops a player's reminder once none of his seats is silent. */
    void dropIfAnswered(Game game, Seat seat) {
        List<String> his = game.seatsHeldWith(seat);
        if (attendance.silent(game).stream()
                .noneMatch(tenure -> his.contains(tenure.seat().id()))) {
            game.seat(seat.id()).player().ifPresent(player -> outbox.recall(game.id(), reminderOf(player)));
        }
    }

    void dropNews(Game game) {
        outbox.recall(game.id(), NEWS);
    }

    void dropAll(Game game) {
        dropNews(game);
        outbox.recall(game.id(), REVIEW);
        game.seats().stream()
                .flatMap(tenure -> tenure.player().stream())
                .map(Reminders::reminderOf)
                .distinct()
                .forEach(occasion -> outbox.recall(game.id(), occasion));
    }

    private void post(Game game, Tenure tenure, String occasion, String subject, List<String> words) {
        outbox.post(
                dispatches.envelope(game, tenure).on(occasion),
                letter(game, subject, words, Chair.path(game.id(), tenure.seat().id()), "Go to my seat"));
    }

    private Letter letter(Game game, String subject, List<String> words, String page, String label) {
        String title = game.progress().title();
        return stationery.write(
                "call",
                title + ": " + subject,
                Map.of("title", title, "paragraphs", words, "link", site.url(page), "label", label));
    }

    private static Collection<List<Tenure>> byPlayer(List<Tenure> seats) {
        return seats.stream()
                .filter(tenure -> tenure.player().isPresent())
                .collect(Collectors.groupingBy(
                        tenure -> tenure.player().orElseThrow().id(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static String reminderOf(Account player) {
        return "reminder " + player.id();
    }
}
