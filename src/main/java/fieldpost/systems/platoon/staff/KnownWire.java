package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;

/** The barbed wire, as one side knows it. Only a movement that {@link Movement#hasStops stops} in wire removes it. */
public final class KnownWire {
    /**
     * The wire between two turns.
     *
     * @param gaps where the side has removed wire, or seen that the enemy has
     * @param entered wire that its units have walked into. One that was set up in wire knows the way out.
     */
    public record Saved(Area gaps, Area entered) {
        static final Saved NONE = new Saved(Area.NONE, Area.NONE);
    }

    private final Theatre theatre;
    private final UnitRoster roster;
    private Area gaps;
    private Area entered;

    KnownWire(Saved saved, Theatre theatre, UnitRoster roster) {
        this.theatre = theatre;
        this.roster = roster;
        gaps = saved.gaps();
        entered = saved.entered();
    }

    Saved save() {
        return new Saved(
                gaps,
                Area.of(entered.stream()
                        .filter(hex -> !roster.at(hex).isEmpty())
                        .toList()));
    }

    public Area gaps() {
        return gaps;
    }

    boolean stands(Hex hex) {
        return theatre.map().features().wire().contains(hex) && !gaps.contains(hex);
    }

    /** Whether a unit that entered a hex would be caught there. */
    public boolean catches(Hex hex) {
        return stands(hex) && theatre.movement().hasStops();
    }

    /** Whether a unit must remove wire before it moves again. */
    public boolean holds(Unit unit) {
        return entered.contains(unit.hex());
    }

    /** A unit has come into a hex. */
    public void enter(Hex hex) {
        if (catches(hex)) {
            entered = entered.plus(Area.of(hex));
        }
    }

    public void learnOfGap(Hex hex) {
        gaps = gaps.plus(Area.of(hex));
        entered = entered.minus(gaps);
    }
}
