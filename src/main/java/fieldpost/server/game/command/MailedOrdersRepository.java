package fieldpost.server.game.command;

import fieldpost.engine.orders.MailedOrderText;
import fieldpost.server.game.letters.ReplyAccess;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Which mails changed a seat's orders, what each named, and when it was written. */
@Repository
record MailedOrdersRepository(JdbcClient sql) {

    /** The form and the API replace everything. However slow his clock, a reply is later than what it answers. */
    boolean wasReplacedSince(ReplyAccess writer, Instant written) {
        return about(writer, written, """
                        select exists (
                            select from orders o
                            where game_id = :game and seat = :seat and turn = :turn and version is not null
                                and date_trunc('second', sent_at) > :written and sent_at > :asked
                                and not exists (
                                    select from mailed_orders m
                                    where (m.game_id, m.seat, m.turn, m.version) = (:game, :seat, :turn, o.version)))""").query(Boolean.class).single();
    }

    Set<String> namedSince(ReplyAccess writer, Instant written) {
        return new HashSet<>(about(writer, written, """
                        select unnest(subjects) from mailed_orders
                        where game_id = :game and seat = :seat and turn = :turn
                            and written_at > :written and taken_at >= :asked""")
                .query((row, number) -> row.getString(1))
                .list());
    }

    void record(ReplyAccess writer, int version, MailedOrderText mail, Instant written, Instant now) {
        String[] subjects = mail.passages().stream()
                .flatMap(passage -> passage.reach().stream())
                .toArray(String[]::new);
        about(writer, written, """
                insert into mailed_orders (game_id, seat, turn, version, subjects, written_at, taken_at)
                values (:game, :seat, :turn, :version, :subjects, :written, :now)""")
                .param("version", version)
                .param("subjects", subjects)
                .param("now", Timestamp.from(now))
                .update();
    }

    private JdbcClient.StatementSpec about(ReplyAccess writer, Instant written, String statement) {
        return sql.sql(statement)
                .param("game", writer.access().game())
                .param("seat", writer.access().seat().id())
                .param("turn", writer.turn())
                .param("asked", Timestamp.from(writer.writtenToAt()))
                .param("written", Timestamp.from(written));
    }
}
