package fieldpost.systems.platoon.rules;

/** One unit's movement in one turn, in halves: of a movement point, or of a hex. */
public final class MovementAllowance {
    private final Movement movement;
    private final UnitType type;
    private int spent;
    private Movement.Footing footing = Movement.Footing.UNMOVED;

    MovementAllowance(Movement movement, UnitType type) {
        this.movement = movement;
        this.type = type;
    }

    public int whole() {
        return movement.allowance(type);
    }

    /** What changing to move mode, hiding or unhiding costs. */
    public int half() {
        return movement.halfMove(type);
    }

    public int spent() {
        return spent;
    }

    public int left() {
        return whole() - spent;
    }

    public void pay(int halves) {
        spent += halves;
    }

    /** Nothing is left of the move, not even what a road would add. */
    public void spendAll() {
        spent += whole();
        footing = Movement.Footing.HALTED;
    }

    public Movement.Footing footing() {
        return footing;
    }

    public void tread(Movement.Step step) {
        footing = movement.after(footing, step);
    }
}
