package fieldpost.server.game;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import java.util.UUID;

/**
 * How far a game has come. Every player may know all of this.
 *
 * @param turn the one being played, or the last one once the game has ended
 * @param solo whether one person plays it against the computer, with no referee
 */
public record GameProgress(UUID game, String title, GamePhase phase, int turn, int lastTurn, boolean solo) {

    /** The latest turn that has reports; -1 before the start. */
    public int lastPublished() {
        return phase == GamePhase.ENDED ? turn : turn - 1;
    }

    /** From the opening reports until the last turn is published. */
    public boolean isUnderWay() {
        return lastPublished() >= 0 && phase != GamePhase.ENDED;
    }

    public boolean isPublished(int number) {
        return number >= 0 && number <= lastPublished();
    }

    public boolean isOpen(int number) {
        return phase == GamePhase.OPEN && turn == number;
    }

    public boolean isInReview(int number) {
        return phase == GamePhase.REVIEW && turn == number;
    }

    /** A phrase to follow "because". */
    public Words standing() {
        return say("game.standing", phase.name(), turn);
    }

    /** For a step that cannot be taken as things stand. */
    public Refusal refusal(String what) {
        return refusal(Words.verbatim(what));
    }

    public Refusal refusal(Words what) {
        return Refusal.outOfTurn(say("game.refusal", what, standing()));
    }
}
