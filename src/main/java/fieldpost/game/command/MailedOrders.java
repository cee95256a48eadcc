package fieldpost.game.command;

import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Progress;
import fieldpost.game.post.Correspondent;
import fieldpost.game.store.RulingRow;
import fieldpost.game.store.Typed;
import fieldpost.game.store.UnsentOrdersRepository;
import fieldpost.orders.Addendum;
import fieldpost.orders.Grammar;
import fieldpost.orders.Passage;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Works a mail into a seat's orders. It replaces only what it names, and never what was written after it. */
@Service
@Transactional(propagation = Propagation.MANDATORY)
public class MailedOrders {
    private final CommandPost commandPost;
    private final JdbcClient sql;
    private final Clock clock;
    private final ReturnedOpsheets returned;
    private final UnsentOrdersRepository unsent;

    MailedOrders(
            CommandPost commandPost,
            JdbcClient sql,
            Clock clock,
            ReturnedOpsheets returned,
            UnsentOrdersRepository unsent) {
        this.unsent = unsent;
        this.returned = returned;
        this.commandPost = commandPost;
        this.sql = sql;
        this.clock = clock;
    }

    /** A mail that confirms, by saying "no change", counts as orders even without a statement. */
    public Amended take(Correspondent writer, String text, boolean confirms, Instant written, Instant arrived) {
        Chair chair = writer.chair();
        if (Typed.exceeds(text, CommandPost.LONGEST_ORDERS)) {
            return Amended.refused("Orders may be 256 KB long. Shorten these.");
        }
        Vocabulary known = commandPost
                .view(chair)
                .map(SideView::vocabulary)
                .orElseGet(() -> new Vocabulary(commandPost.map(chair), List.of()));
        Grammar grammar = commandPost.grammar(chair);
        Addendum mail = commandPost.readMail(chair, known, writer.turn(), Typed.clean(text));
        boolean meansOrders = !mail.passages().isEmpty() || !mail.faults().isEmpty();
        Optional<String> obstacle = obstacle(writer, written);
        if (obstacle.isPresent() && (meansOrders || confirms)) {
            return meansOrders ? keep(writer, mail, obstacle.get(), arrived) : Amended.refused(mail, obstacle.get());
        }
        Addendum fresh = mail.without(namedSince(writer, written));
        Set<Passage> taken = new HashSet<>(fresh.passages());
        List<Passage> outdated = mail.passages().stream()
                .filter(passage -> !taken.contains(passage))
                .toList();
        if (taken.isEmpty() && !confirms) {
            return new Amended(Amended.Outcome.UNCHANGED, fresh, outdated, "", false);
        }
        String present = commandPost.orders(chair, writer.turn()).text();
        String amended = fresh.amend(grammar, known, Submission.of(chair.seat().id(), writer.turn(), present));
        List<RulingRow> unanswered = returned.notAmong(chair, fresh.passages());
        Receipt receipt = commandPost.submit(chair, writer.turn(), amended, OptionalInt.empty());
        if (receipt instanceof Receipt.Refused refused) {
            return Amended.refused(mail, refused.message());
        }
        var accepted = (Receipt.Accepted) receipt;
        // A returned opsheet is still in the text, but he has not sent it again.
        unanswered.forEach(ruling -> ruling.tieTo(commandPost.orders(chair, writer.turn())));
        record(writer, accepted.version(), fresh, written);
        return taken.isEmpty()
                ? new Amended(Amended.Outcome.CONFIRMED, fresh, outdated, "", false)
                : new Amended(
                        Amended.Outcome.CHANGED,
                        fresh,
                        outdated,
                        "",
                        accepted.findings().stream().anyMatch(Finding::isError));
    }

    /** Until the seat next sends orders, it is not ready and is reminded. */
    public void noteUnfinished(Correspondent writer) {
        if (commandPost.progress(writer.chair()).isOpen(writer.turn())) {
            unsent.noteUnfinishedMail(writer.chair().game(), commandPost.orders(writer.chair(), writer.turn()));
        }
    }

    private Optional<String> obstacle(Correspondent writer, Instant written) {
        Progress progress = commandPost.progress(writer.chair());
        if (writer.answersATurnTakenBack()) {
            return Optional.of("You answered a mail from before the referee took a turn back.");
        }
        if (!progress.isOpen(writer.turn())) {
            return Optional.of(
                    "Orders for turn " + writer.turn() + " cannot be taken, because " + progress.standing() + ".");
        }
        return wasReplacedSince(writer, written)
                ? Optional.of("Other orders were sent for this seat after you wrote this mail, and those stand.")
                : Optional.empty();
    }

    private Amended keep(Correspondent writer, Addendum mail, String why, Instant arrived) {
        commandPost.keepAsDraft(writer.chair(), writer.turn(), mail.text(), arrived);
        return Amended.refused(mail, why + " Your text is kept as a draft on your orders page.");
    }

    /** The form and the API replace everything. However slow his clock, a reply is later than what it answers. */
    private boolean wasReplacedSince(Correspondent writer, Instant written) {
        return about(writer, written, """
                        select exists (
                            select from orders o
                            where game_id = :game and seat = :seat and turn = :turn and version is not null
                                and date_trunc('second', sent_at) > :written and sent_at > :asked
                                and not exists (
                                    select from mailed_orders m
                                    where (m.game_id, m.seat, m.turn, m.version) = (:game, :seat, :turn, o.version)))""").query(Boolean.class).single();
    }

    private Set<String> namedSince(Correspondent writer, Instant written) {
        return new HashSet<>(about(writer, written, """
                        select unnest(subjects) from mailed_orders
                        where game_id = :game and seat = :seat and turn = :turn
                            and written_at > :written and taken_at >= :asked""")
                .query((row, number) -> row.getString(1))
                .list());
    }

    private void record(Correspondent writer, int version, Addendum mail, Instant written) {
        String[] subjects = mail.passages().stream()
                .flatMap(passage -> passage.reach().stream())
                .toArray(String[]::new);
        about(writer, written, """
                insert into mailed_orders (game_id, seat, turn, version, subjects, written_at, taken_at)
                values (:game, :seat, :turn, :version, :subjects, :written, :now)""")
                .param("version", version)
                .param("subjects", subjects)
                .param("now", Timestamp.from(clock.instant()))
                .update();
    }

    private JdbcClient.StatementSpec about(Correspondent writer, Instant written, String statement) {
        return sql.sql(statement)
                .param("game", writer.chair().game())
                .param("seat", writer.chair().seat().id())
                .param("turn", writer.turn())
                .param("asked", Timestamp.from(writer.writtenToAt()))
                .param("written", Timestamp.from(written));
    }
}
