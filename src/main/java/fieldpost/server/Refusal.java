package fieldpost.server;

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
        /** The turn has been resolved again since he reviewed it. */
        REVISED
    }

    private final Kind kind;
    private final String reason;

    public Refusal(Kind kind, String reason) {
        super(reason);
        this.kind = kind;
        this.reason = reason;
    }

    public static Refusal notFound() {
        return new Refusal(Kind.NOT_FOUND, "There is no such game, seat or turn, or it is not yours to see.");
    }

    public static Refusal faulty(String reason) {
        return new Refusal(Kind.FAULTY, reason);
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return reason;
    }
}
