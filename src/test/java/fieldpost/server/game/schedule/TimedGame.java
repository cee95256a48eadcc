package fieldpost.server.game.schedule;

import static fieldpost.testing.TestServer.CLOCK;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.journal.JournalEntry;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalInt;

/** The night watch with two players and a deadline every three days, at 20:00 in Berlin. */
final class TimedGame {
    static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    static final String HELD = "";

    private static final TestServer SERVER = TestServer.shared();

    final ScheduleService schedules = SERVER.bean(ScheduleService.class);
    final TestGame game;
    final RefereeAccess desk;
    final String anna;
    final String ben;

    TimedGame(String publishAfterHours) {
        this(publishAfterHours, Patrols.scenario());
    }

    TimedGame(String publishAfterHours, String scenario) {
        game = TestGame.of(SERVER, scenario.replace("turns: 3", "turns: 6"));
        desk = game.desk();
        anna = game.invite("watch");
        ben = game.invite("smugglers");
        schedules.set(desk, new ScheduleForm(BERLIN.getId(), "3", List.of(), "20:00", "24", true, publishAfterHours));
    }

    /** Leaves no other test's game running, and no outage behind. */
    static void clearTheClock() {
        SERVER.sql().sql("delete from schedule").update();
        SERVER.sql().sql("delete from heartbeat").update();
        round();
    }

    static void round() {
        SERVER.bean(DeadlineTask.class).makeRound();
    }

    /** Moves the clock as if a server had been running all the while. */
    static void moveTo(Instant moment) {
        runsUntil(moment);
        SERVER.bean(MailboxRepository.class).noteRead(moment);
        CLOCK.advance(Duration.between(CLOCK.instant(), moment));
    }

    /** The same, but nobody has looked at the mailbox. */
    static void runUnreadTo(Instant moment) {
        runsUntil(moment);
        CLOCK.advance(Duration.between(CLOCK.instant(), moment));
        round();
    }

    private static void runsUntil(Instant moment) {
        SERVER.sql()
                .sql("update heartbeat set beat_at = ?")
                .param(Timestamp.from(moment))
                .update();
    }

    static void runTo(Instant moment) {
        moveTo(moment);
        round();
    }

    static void runFor(Duration time) {
        runTo(CLOCK.instant().plus(time));
    }

    TimedGame start() {
        game.start();
        return this;
    }

    ScheduleService.Timing timing() {
        return schedules.of(desk).orElseThrow();
    }

    Instant due() {
        return timing().deadline().at();
    }

    String standing() {
        return game.progress().phase() + " " + game.progress().turn();
    }

    OrdersReceipt send(String player, String seat, String text) {
        return SERVER.bean(CommanderService.class)
                .submit(game.accessOf(player, seat), game.progress().turn(), text, OptionalInt.empty());
    }

    void allSend() {
        send(anna, "watch", "");
        send(ben, "smugglers", "");
    }

    List<ReceivedMail> mail(String address, String subject) {
        return SERVER.mailTo(address).stream()
                .filter(mail -> mail.subject().contains(subject))
                .toList();
    }

    List<String> journal() {
        return SERVER.bean(JournalService.class).of(desk).stream()
                .map(JournalEntry::text)
                .toList();
    }
}
