package fieldpost.game.post;

import fieldpost.game.Chair;
import fieldpost.outbox.ReplyToken;
import java.time.Instant;
import java.util.UUID;

/** Proof that a mail carries a live token of a seat. Only {@link Correspondence} gives one, with the game locked. */
public final class Correspondent {
    private final Chair chair;
    private final ReplyTokens.Grant grant;
    private final ReplyToken token;
    private final String title;

    Correspondent(Chair chair, ReplyTokens.Grant grant, ReplyToken token, String title) {
        this.token = token;
        this.chair = chair;
        this.grant = grant;
        this.title = title;
    }

    public Chair chair() {
        return chair;
    }

    /** The seat's, as mail names it. */
    public String title() {
        return title;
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
