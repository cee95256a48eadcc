package fieldpost.server.game.store;

import fieldpost.server.game.SeatOrders;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What a seat's player has begun and not brought to an end. */
@Repository
public record UnsentOrdersRepository(WorkingDraftRepository drafts, JdbcClient sql) {
    /** Whether his order form holds changes to these orders. */
    public boolean hasDraft(UUID game, SeatOrders orders) {
        return drafts.findByGameIdAndSeatAndByReferee(game, orders.seat().id(), false)
                .filter(row -> row.asDraft().continues(orders))
                .isPresent();
    }

    /** Whether part of a mail was not taken, and these orders have stood since. */
    public boolean hasUnfinishedMail(UUID game, SeatOrders orders) {
        return sql.sql(
                        "select exists (select from unfinished_mail where (game_id, seat, turn, version) = (?, ?, ?, ?))")
                .params(game, orders.seat().id(), orders.turn(), orders.version())
                .query(Boolean.class)
                .single();
    }

    public void noteUnfinishedMail(UUID game, SeatOrders orders) {
        sql.sql("""
                insert into unfinished_mail (game_id, seat, turn, version) values (?, ?, ?, ?)
                on conflict (game_id, seat) do update set turn = excluded.turn, version = excluded.version""")
                .params(game, orders.seat().id(), orders.turn(), orders.version())
                .update();
    }
}
