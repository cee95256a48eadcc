package fieldpost.server.game.letters;

import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.mail.ReplyToken;
import fieldpost.server.mail.SentLetter;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Who a mailed reply is from, and the way back to him. A mail's own From line counts for nothing. */
@Service
public record ReplyService(
        GameRepository games,
        ReplyTokenRepository tokens,
        GameMailService gameMail,
        PostscriptService postscripts,
        OutboxService outbox) {
    /** Locks the game in the caller's transaction. Empty if the token is unknown, or its seat has changed hands. */
    public Optional<ReplyAccess> admit(ReplyToken token) {
        Optional<Game> locked = tokens.find(token).flatMap(grant -> games.findLockedById(grant.gameId()));
        // Read again under the lock, since a take-back may have come between.
        return locked.flatMap(game -> tokens.find(token)
                .filter(grant -> grant.isFor(game.seat(grant.seat())))
                .map(grant -> {
                    GameSeat gameSeat = game.seat(grant.seat());
                    var access = game.accessTo(
                            gameSeat, gameSeat.player().orElseThrow().email(), false);
                    return new ReplyAccess(access, grant, token, gameSeat.title(), gameSeat.language());
                }));
    }

    /** The letter that he answers, and the latest others to him in this seat. */
    public List<SentLetter> quotable(ReplyAccess writer) {
        return outbox.quotable(writer.pass(), writer.token());
    }

    /** To the seat's stored address. */
    public void answer(ReplyAccess writer, String messageId, Letter letter) {
        Game game = games.read(writer.access().game());
        gameMail.answer(game, game.seat(writer.access().seat().id()), messageId, letter);
    }

    /** With the last report, or before the start the briefing. The players must have been briefed. */
    public void answerWithReport(ReplyAccess writer, String messageId) {
        Game game = games.read(writer.access().game());
        gameMail.answerWithLatest(game, game.seat(writer.access()), messageId);
    }

    /** Order text to fill in for the present turn, as the last report had it. */
    public String template(ReplyAccess writer) {
        Game game = games.read(writer.access().game());
        return postscripts.template(game, writer.access().seat(), game.turn());
    }
}
