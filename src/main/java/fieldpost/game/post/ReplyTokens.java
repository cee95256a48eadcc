package fieldpost.game.post;

import fieldpost.game.store.Game;
import fieldpost.game.store.Tenure;
import fieldpost.outbox.ReplyToken;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tokens by which a mailed reply counts for a seat and a turn. Only their hashes are stored. */
@Component
class ReplyTokens {
    private final JdbcClient sql;
    private final Clock clock;

    record Grant(UUID gameId, String seat, int turn, UUID pass, Instant issuedAt, boolean takenBack) {
        boolean isFor(Tenure tenure) {
            return tenure.player().isPresent() && pass.equals(tenure.pass());
        }
    }

    ReplyTokens(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** For the turn that the players know to be in play. */
    ReplyToken issue(Game game, Tenure tenure) {
        ReplyToken token = ReplyToken.random();
        sql.sql("insert into reply_token (token_hash, game_id, seat, turn, pass, issued_at) values (?, ?, ?, ?, ?, ?)")
                .params(
                        token.hash(),
                        game.id(),
                        tenure.seat().id(),
                        game.turn(),
                        tenure.pass(),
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
