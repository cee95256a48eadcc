package fieldpost.server.game.letters;

import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.mail.ReplyToken;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The tokens by which a mailed reply counts for a seat and a turn. Only their hashes are stored. */
@Repository
record ReplyTokenRepository(JdbcClient sql, Clock clock) {

    record Grant(UUID gameId, String seat, int turn, UUID pass, Instant issuedAt, boolean takenBack) {
        boolean isFor(GameSeat gameSeat) {
            return gameSeat.player().isPresent() && pass.equals(gameSeat.pass());
        }
    }

    /** For the turn that the players know to be in play. */
    ReplyToken issue(Game game, GameSeat gameSeat) {
        ReplyToken token = ReplyToken.random();
        sql.sql("insert into reply_token (token_hash, game_id, seat, turn, pass, issued_at) values (?, ?, ?, ?, ?, ?)")
                .params(
                        token.hash(),
                        game.id(),
                        gameSeat.key(),
                        game.turn(),
                        gameSeat.pass(),
                        Timestamp.from(clock.instant()))
                .update();
        return token;
    }

    Optional<Grant> find(ReplyToken token) {
        return sql.sql("select * from reply_token where token_hash = ?")
                .param(token.hash())
                .query(Grant.class)
                .optional();
    }

    /** Orders written in answer to the mail of these turns rest on reports that no longer hold. */
    void takeBack(Game game, int firstTurn) {
        sql.sql("update reply_token set taken_back = true where game_id = ? and turn >= ?")
                .params(game.id(), firstTurn)
                .update();
    }
}
