package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.Account;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.mail.OutboxService;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** A schedule's mail. Each letter gives times in its reader's zone, and is dropped if it goes stale before it leaves. */
@Service
record ReminderService(
        OutboxService outbox,
        GameMailService gameMail,
        AttendanceService attendance,
        UnsentOrdersService unsentOrders) {
    private static final String NEWS = "deadline";
    private static final String REVIEW = "review";

    /** One letter to each player who is silent or has left something undone, however many seats he holds. */
    void remindPlayers(Game game, Deadline deadline) {
        List<GameSeat> silent = attendance.silent(game);
        for (List<GameSeat> seats : byPlayer(toRemind(game))) {
            GameSeat first = seats.get(0);
            Account player = first.player().orElseThrow();
            List<Words> words = new ArrayList<>();
            words.add(say("reminder.due", game.turn(), deadline.whenFor(player)));
            seats.forEach(gameSeat -> words.addAll(unsentOrders.of(game, gameSeat)));
            List<Words> missing =
                    seats.stream().filter(silent::contains).map(GameSeat::title).toList();
            if (!missing.isEmpty()) {
                words.add(say("reminder.missing", missing));
                String later = game.hasStandIn() ? "reminder.stand-in" : "reminder.standing";
                String opening = game.isOpenedByComputer(first) ? "reminder.computers-plan" : "reminder.stock-plan";
                words.add(say(game.turn() == 0 ? opening : later));
            }
            if (outbox.takesReplies()) {
                words.add(say("reminder.reply", first.title()));
            }
            post(game, first, reminderOf(player), say("reminder.subject", game.turn()), words);
        }
    }

    /** Tells every player how the open turn's deadline now stands, if it has one. */
    void announce(Game game, Words subject, Words cause, Optional<Deadline> deadline) {
        dropAll(game);
        for (List<GameSeat> seats : byPlayer(game.seats())) {
            Account player = seats.get(0).player().orElseThrow();
            Words standing = deadline.filter(set -> set.at() != null)
                    .map(set -> say("deadline.due", game.turn(), set.whenFor(player)))
                    .orElse(say("deadline.none", game.turn()));
            post(game, seats.get(0), NEWS, subject, List.of(cause, standing));
        }
    }

    void callReferee(Game game, String key) {
        callReferee(
                game,
                say(key + ".subject", game.turn()),
                List.of(say(key + ".cause", game.turn()), say(key + ".next")),
                List.of());
    }

    /** Who was silent comes between the news and the postscript. */
    void callReferee(Game game, Words subject, List<Words> news, List<Words> postscript) {
        outbox.recall(game.id(), REVIEW);
        List<Words> words = new ArrayList<>(news);
        for (GameSeat gameSeat : attendance.silent(game)) {
            int before = attendance.of(game, gameSeat).lately();
            String address = gameSeat.player().orElseThrow().email();
            words.add(say(before == 0 ? "silent" : "silent-again", gameSeat.title(), address, before + 1));
        }
        words.addAll(postscript);
        tellReferee(game, REVIEW, subject, words.toArray(Words[]::new));
    }

    /** Once for each deadline. */
    void tellOfUnreadMailbox(Game game, Instant due) {
        String occasion = "mailbox " + due;
        if (!outbox.hasPosted(game.id(), occasion)) {
            tellRefereeOf("mailbox", game, occasion);
        }
    }

    void tellRefereeOf(String key, Game game, String occasion) {
        tellReferee(game, occasion, say(key + ".subject"), say(key + ".cause", game.turn()), say(key + ".next"));
    }

    void tellReferee(Game game, String occasion, Words subject, Words... words) {
        gameMail.callToDesk(game, occasion, subject, List.of(words));
    }

    /** Whether mail is going astray for every player. One bad address among several must not stall a game. */
    boolean reachNobody(Game game) {
        List<String> players = game.players().map(Account::email).toList();
        return !players.isEmpty() && outbox.unreached(game.id()).containsAll(players);
    }

    /** Drops a player's reminder once none of his seats needs it. */
    void dropIfAnswered(Game game, Seat seat) {
        List<String> his = game.seatsHeldWith(seat);
        if (toRemind(game).stream().noneMatch(gameSeat -> his.contains(gameSeat.key()))) {
            game.seat(seat.id()).player().ifPresent(player -> outbox.recall(game.id(), reminderOf(player)));
        }
    }

    void dropNews(Game game) {
        outbox.recall(game.id(), NEWS);
    }

    void dropAll(Game game) {
        dropNews(game);
        outbox.recall(game.id(), REVIEW);
        game.players()
                .map(ReminderService::reminderOf)
                .distinct()
                .forEach(occasion -> outbox.recall(game.id(), occasion));
    }

    private List<GameSeat> toRemind(Game game) {
        List<GameSeat> silent = attendance.silent(game);
        return game.seats().stream()
                .filter(gameSeat -> silent.contains(gameSeat)
                        || !unsentOrders.of(game, gameSeat).isEmpty())
                .toList();
    }

    private void post(Game game, GameSeat gameSeat, String occasion, Words subject, List<Words> words) {
        outbox.post(
                gameMail.envelope(game, gameSeat).on(occasion),
                gameMail.callToAct(game, gameSeat.language(), subject, words, gameSeat.path(), say("button.seat")));
    }

    private static Collection<List<GameSeat>> byPlayer(List<GameSeat> seats) {
        return seats.stream()
                .filter(gameSeat -> gameSeat.player().isPresent())
                .collect(Collectors.groupingBy(
                        gameSeat -> gameSeat.player().orElseThrow().id(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static String reminderOf(Account player) {
        return "reminder " + player.id();
    }
}
