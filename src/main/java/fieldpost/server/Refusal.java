package fieldpost.server;

import fieldpost.engine.scenario.ScenarioFault;
import java.util.function.Supplier;

/** A step that was not taken, and changed nothing. The message is for the person who asked. */
public final class Refusal extends RuntimeException {
    public enum Kind {
        /** It does not exist, or is not his to see. He is not told which. */
        NOT_FOUND,
        NOT_A_REFEREE,
        /** He has only followed an invitation. */
        NOT_SIGNED_IN,
        /** What he sent is wrong. */
        FAULTY,
        TOO_LONG,
        /** The game has moved on, or has not come so far. */
        OUT_OF_TURN,
        /** What he saw has been changed since: the turn resolved again, or other orders sent. */
        REVISED
    }

    private final Kind kind;

    public Refusal(Kind kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    public static Refusal notFound() {
        return new Refusal(Kind.NOT_FOUND, "There is no such game, seat or turn, or it is not yours to see.");
    }

    public static Refusal faulty(String reason) {
        return new Refusal(Kind.FAULTY, reason);
    }

    public static Refusal tooLong(String reason) {
        return new Refusal(Kind.TOO_LONG, reason);
    }

    public static Refusal outOfTurn(String reason) {
        return new Refusal(Kind.OUT_OF_TURN, reason);
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** Refuses a scenario that the reading finds fault with. The fault's message follows the opening words. */
    public static <T> T unlessSound(String opening, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (ScenarioFault fault) {
            throw faulty(opening + fault.getMessage());
        }
    }
}
