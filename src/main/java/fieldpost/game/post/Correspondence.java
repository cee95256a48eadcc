package fieldpost.game.post;

import fieldpost.game.Chair;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.Tenure;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.ReplyToken;
import fieldpost.outbox.SentLetter;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Who a mailed reply is from, and the way back to him. A mail's own From line counts for nothing. */
@Service
@Transactional(propagation = Propagation.MANDATORY)
public class Correspondence {
    private final GameRepository games;
    private final ReplyTokens tokens;
    private final Dispatches dispatches;
    private final Outbox outbox;

    Correspondence(GameRepository games, ReplyTokens tokens, Dispatches dispatches, Outbox outbox) {
        this.outbox = outbox;
        this.games = games;
        this.tokens = tokens;
        this.dispatches = dispatches;
    }

    /** Empty if the token is unknown, or its seat has changed hands. */
    public Optional<Correspondent> admit(ReplyToken token) {
        Optional<Game> locked = tokens.find(token).flatMap(grant -> games.findLockedById(grant.gameId()));
        // Read again under the lock, since a take-back may have come between.
        return locked.flatMap(game -> tokens.find(token)
                .filter(grant -> grant.isFor(game.seat(grant.seat())))
                .map(grant -> {
                    Tenure tenure = game.seat(grant.seat());
                    var chair = new Chair(
                            game, tenure, tenure.player().orElseThrow().email(), false);
                    return new Correspondent(chair, grant, token, tenure.title());
                }));
    }

    /** The letter that he answers, and the latest others to him in this seat. */
    public List<SentLetter> quotable(Correspondent writer) {
        return outbox.quotable(writer.pass(), writer.token());
    }

    /** To the seat's stored address. */
    public void answer(Correspondent writer, String messageId, Letter letter) {
        Game game = games.read(writer.chair().game());
        dispatches.answer(game, game.seat(writer.chair().seat().id()), messageId, letter);
    }

    /** The last report, or before the start the briefing. The players must have been briefed. */
    public Letter latestReport(Correspondent writer) {
        return dispatches.latest(
                games.read(writer.chair().game()), writer.chair().seat());
    }

    /** Order text to fill in for the present turn, as the last report had it. */
    public String template(Correspondent writer) {
        Game game = games.read(writer.chair().game());
        return dispatches.template(game, writer.chair().seat(), game.turn());
    }
}
