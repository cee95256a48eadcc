package fieldpost.game;

import java.util.UUID;

/**
 * How far a game has come. Every player may know all of this.
 *
 * @param turn the one being played, or the last one once the game has ended
 */
public record Progress(UUID game, String title, Phase phase, int turn, int lastTurn) {

    /** The latest turn that has reports; -1 before the start. */
    public int lastPublished() {
        return phase == Phase.ENDED ? turn : turn - 1;
    }

    public boolean isPublished(int number) {
        return number >= 0 && number <= lastPublished();
    }

    public boolean isOpen(int number) {
        return phase == Phase.OPEN && turn == number;
    }

    public boolean isInReview(int number) {
        return phase == Phase.REVIEW && turn == number;
    }

    /** A phrase to follow "because". */
    public String standing() {
        return switch (phase) {
            case PREPARING -> "the players have not been briefed";
            case OPEN -> "turn " + turn + " is open for orders";
            case REVIEW -> "turn " + turn + " is with the referee for review";
            case ENDED -> "the game has ended";
        };
    }
}
