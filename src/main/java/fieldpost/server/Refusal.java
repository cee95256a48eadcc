package fieldpost.server;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.wording.Words;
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

    // It is caught within its request, and never serialised.
    private final transient Words words;

    /** In English alone, for what only referees, authors and programs are refused. */
    public Refusal(Kind kind, String reason) {
        this(kind, Words.verbatim(reason));
    }

    public Refusal(Kind kind, Words reason) {
        super(reason.toString());
        this.kind = kind;
        this.words = reason;
    }

    public static Refusal notFound() {
        return new Refusal(Kind.NOT_FOUND, say("refusal.not-found"));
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

    public static Refusal faulty(Words reason) {
        return new Refusal(Kind.FAULTY, reason);
    }

    public static Refusal tooLong(Words reason) {
        return new Refusal(Kind.TOO_LONG, reason);
    }

    public static Refusal outOfTurn(Words reason) {
        return new Refusal(Kind.OUT_OF_TURN, reason);
    }

    public Words words() {
        return words;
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
