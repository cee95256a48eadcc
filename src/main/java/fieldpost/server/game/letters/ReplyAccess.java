package fieldpost.server.game.letters;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.mail.ReplyToken;
import java.time.Instant;
import java.util.UUID;

/** Proof that a mail carries a live token of a seat. Only {@link ReplyService} gives one, with the game locked. */
public final class ReplyAccess {
    private final SeatAccess access;
    private final ReplyTokenRepository.Grant grant;
    private final ReplyToken token;
    private final Words title;
    private final Language language;

    ReplyAccess(SeatAccess access, ReplyTokenRepository.Grant grant, ReplyToken token, Words title, Language language) {
        this.language = language;
        this.token = token;
        this.access = access;
        this.grant = grant;
        this.title = title;
    }

    public SeatAccess access() {
        return access;
    }

    /** The seat's, as mail names it. */
    public Words title() {
        return title;
    }

    public Language language() {
        return language;
    }

    /** The one that was in play when the letter that he answers was written. */
    public int turn() {
        return grant.turn();
    }

    ReplyToken token() {
        return token;
    }

    UUID pass() {
        return grant.pass();
    }

    public Instant writtenToAt() {
        return grant.issuedAt();
    }

    public boolean answersATurnTakenBack() {
        return grant.takenBack();
    }
}
