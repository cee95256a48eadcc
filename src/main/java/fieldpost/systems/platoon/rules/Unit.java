package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A platoon, weapon or vehicle during a turn. Its own side knows all that is here. */
public final class Unit {
    /** The turn of arrival of a unit that will not come. */
    public static final int WITHHELD = Integer.MAX_VALUE;

    /**
     * What never changes.
     *
     * @param company empty if it is in none
     */
    public record Badge(String id, String name, String type, String company, boolean recon, int startingSteps) {}

    private final Badge badge;
    private final UnitType type;
    private final MovementAllowance allowance;
    private final BiConsumer<Unit, Hex> onChange;
    private String formation;
    private Presence presence;
    private int arrives;
    private Hex hex;
    private int steps;
    private UnitMode mode;
    private boolean hidden;
    private boolean onRoad;
    private Morale morale;
    private int dug;
    private int firedIn;
    private int firedOnIn;

    private boolean done;
    private boolean digging;
    private @Nullable Unit vehicle;

    /**
     * Whoever keeps track of the unit is told, with the hex that it was in, whenever its place, presence, posture or
     * strength changes or it is fired on: all that spotting and conditions go by.
     */
    public Unit(SavedUnit saved, Theatre theatre, BiConsumer<Unit, Hex> onChange) {
        this.onChange = onChange;
        badge = saved.badge();
        type = theatre.tables().unitType(badge.type()).orElseThrow();
        allowance = new MovementAllowance(theatre.movement(), type);
        formation = saved.formation();
        presence = saved.presence();
        arrives = saved.arrives();
        hex = saved.hex();
        steps = saved.steps();
        mode = saved.mode();
        hidden = saved.hidden();
        onRoad = saved.onRoad();
        morale = saved.morale();
        dug = saved.dug();
        firedIn = saved.firedIn();
        firedOnIn = saved.firedOnIn();
    }

    /** One that is in no roster, to reckon with. */
    public static Unit unwatched(SavedUnit saved, Theatre theatre) {
        return new Unit(saved, theatre, (unit, hex) -> {});
    }

    public SavedUnit save() {
        return new SavedUnit(
                badge, formation, presence, arrives, hex, steps, mode, hidden, onRoad, morale, dug, firedIn, firedOnIn);
    }

    /** Quicker than a hash set. Its order differs from run to run. */
    public static Set<Unit> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    public static List<String> ids(List<Unit> units) {
        return Items.map(units, Unit::id);
    }

    public static int steps(List<Unit> units) {
        return Items.sum(units, Unit::steps);
    }

    public static int weight(List<Unit> units) {
        return Items.sum(units, Unit::weight);
    }

    /** What it counts for when forces are compared. */
    public int weight() {
        return type.isTruck() ? 0 : type.kind().weight(steps);
    }

    public int steps() {
        return steps;
    }

    public Badge badge() {
        return badge;
    }

    public String id() {
        return badge.id();
    }

    public String company() {
        return badge.company();
    }

    public UnitType type() {
        return type;
    }

    public UnitKind kind() {
        return type.kind();
    }

    public boolean isVehicle() {
        return type.kind() == UnitKind.VEHICLE;
    }

    public String formation() {
        return formation;
    }

    public boolean isOnMap() {
        return presence == Presence.ON_MAP;
    }

    public boolean isDue() {
        return presence == Presence.DUE;
    }

    /** Due, and its side has not been told that it is withheld. */
    public boolean isPromised() {
        return isDue() && arrives != WITHHELD;
    }

    /** Lost, or off the map by an exit. */
    public boolean isGone() {
        return presence == Presence.LOST || presence == Presence.LEFT;
    }

    public boolean isLost() {
        return presence == Presence.LOST;
    }

    public boolean hasLeft() {
        return presence == Presence.LEFT;
    }

    public int arrives() {
        return arrives;
    }

    /** Where it stands, will enter, left or was lost. */
    public Hex hex() {
        return hex;
    }

    public boolean isAt(Hex place) {
        return isOnMap() && hex.equals(place);
    }

    public UnitMode mode() {
        return mode;
    }

    public boolean isHidden() {
        return hidden;
    }

    public boolean isMovingOnRoad() {
        return onRoad && mode == UnitMode.MOVE;
    }

    public Morale morale() {
        return morale;
    }

    public boolean isSteady() {
        return morale == Morale.STEADY;
    }

    /** Routed or paralysed: it does nothing until it has recovered. */
    public boolean isBroken() {
        return morale != Morale.STEADY && morale != Morale.SUPPRESSED;
    }

    public boolean wasFiredOnSince(int turn) {
        return firedOnIn >= turn;
    }

    public boolean wasEngagedSince(int turn) {
        return firedIn >= turn || firedOnIn >= turn;
    }

    /** Whether its posture and spirit let it fire. */
    public boolean canFire() {
        return isOnMap()
                && !hidden
                && !isBroken()
                && type.range() > 0
                && (mode != UnitMode.MOVE || type.firesOnTheMove());
    }

    /** Only troops that can fight take or hold a place. */
    public boolean canHoldGround() {
        return isOnMap() && !isBroken() && type.canFight();
    }

    /** Cavalry is in the saddle in move mode, and on foot otherwise. */
    public boolean isMounted() {
        return type.isCavalry() && mode == UnitMode.MOVE;
    }

    /** Whether it has neither acted nor begun to move this turn. */
    public boolean isFresh() {
        return canAct() && allowance.spent() == 0;
    }

    public boolean canAct() {
        return isOnMap() && !done;
    }

    public MovementAllowance allowance() {
        return allowance;
    }

    /** A unit that has spent nothing can always make one step, or the slowest could never climb. */
    public boolean canPay(int halves) {
        return canAct() && (allowance.spent() == 0 || halves <= allowance.left());
    }

    public void finish() {
        done = true;
    }

    /** Its roster does this, as it keeps the units by formation. */
    public void attachTo(String other) {
        formation = other;
    }

    public void promise(int turn) {
        arrives = turn;
    }

    /** Takes it off the map until it arrives again. */
    public void standAside() {
        presence = Presence.DUE;
        onChange.accept(this, hex);
    }

    public void leave() {
        presence = Presence.LEFT;
        onChange.accept(this, hex);
    }

    public void arrive() {
        presence = Presence.ON_MAP;
        onChange.accept(this, hex);
    }

    /** Puts it elsewhere as it is, which only the referee and the set-up can do. */
    public void placeAt(Hex place, boolean road) {
        Hex left = hex;
        vehicle = null;
        hex = place;
        onRoad = road && mode == UnitMode.MOVE;
        onChange.accept(this, left);
    }

    public void enter(Hex next, boolean alongRoad) {
        changeTo(UnitMode.MOVE);
        placeAt(next, alongRoad);
    }

    public void changeTo(UnitMode next) {
        mode = next;
        if (next == UnitMode.MOVE) {
            dug = 0;
        } else {
            onRoad = false;
            vehicle = null;
        }
        onChange.accept(this, hex);
    }

    /** What it rides in or on. */
    public Optional<Unit> vehicle() {
        return vehicle != null && isOnMap() && vehicle.isAt(hex) ? Optional.of(vehicle) : Optional.empty();
    }

    /** Inside a carrier or towed by one, and not just riding on a tank. */
    public boolean isCarried() {
        return vehicle != null && vehicle.type.isCarrier() && vehicle().isPresent();
    }

    /** It stays aboard until it gets down, leaves move mode or is put in another hex. */
    public void board(Unit other) {
        vehicle = other;
        changeTo(UnitMode.MOVE);
    }

    public void getDown() {
        vehicle = null;
        onChange.accept(this, hex);
    }

    public void hide(boolean hide) {
        hidden = hide;
        onChange.accept(this, hex);
    }

    public void dig() {
        digging = true;
    }

    /** Counts a quiet turn of digging, and says whether that was the last one needed. */
    public boolean finishesDigging(int turn, int turnsNeeded) {
        if (digging && mode == UnitMode.FIRE && !wasEngagedSince(turn) && ++dug >= turnsNeeded) {
            mode = UnitMode.DUG_IN;
            onChange.accept(this, hex);
            return true;
        }
        return false;
    }

    public void fired(int turn) {
        firedIn = turn;
    }

    public void firedOn(int turn) {
        firedOnIn = turn;
        onChange.accept(this, hex);
    }

    public void become(Morale state) {
        morale = state;
    }

    public void lose(int lost) {
        reduceOrRestoreTo(Math.max(0, steps - lost));
    }

    /** Only the referee gives steps back. */
    public void reduceOrRestoreTo(int left) {
        steps = left;
        if (steps == 0) {
            presence = Presence.LOST;
        }
        onChange.accept(this, hex);
    }

    @Override
    public String toString() {
        return badge.name();
    }
}
