package fieldpost.systems.platoon.umpire.battlefield;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.Event;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.common.staff.FieldedArmy;
import fieldpost.systems.platoon.report.PlatoonReporter;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.UnitRoster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One side as the umpire holds it: its headquarters, and what is kept from that. */
public final class Army implements FieldedArmy {
    private final Battlefield field;
    private final Headquarters hq;
    private final Spotting spotting;
    private final Minefields minefields;
    private final SortedMap<String, Integer> arrivals;
    private final List<SavedUnit> unannounced;
    private final SortedMap<String, Hex> entries;
    private final Map<String, Boolean> overruled = new HashMap<>();

    private final Map<Integer, PlatoonReporter> reporters = new HashMap<>();

    Army(Battlefield field, Headquarters hq, Headquarters enemy, BattleState.Force saved) {
        this.field = field;
        this.hq = hq;
        spotting = new Spotting(field, hq, enemy, saved.sightings());
        minefields = new Minefields(field, this, saved.minefields());
        arrivals = new TreeMap<>(saved.secrets().arrivals());
        unannounced = new ArrayList<>(saved.secrets().unannounced());
        entries = new TreeMap<>(saved.secrets().entries());
    }

    BattleState.Force save() {

        return new BattleState.Force(
                hq.save(),
                spotting.save(),
                new BattleState.Secrets(new TreeMap<>(arrivals), List.copyOf(unannounced), new TreeMap<>(entries)),
                minefields.hexes());
    }

    @Override
    public String id() {
        return hq.side().id();
    }

    @Override
    public String name() {
        return hq.side().name();
    }

    @Override
    public List<Hex> hexes() {
        return Items.map(roster().where(Unit::canHoldGround), Unit::hex);
    }

    /** The game runs to its last turn, whatever the losses. */
    @Override
    public boolean isBeaten() {
        return false;
    }

    /** In steps since the start, as the result counts them. */
    public int losses() {
        return roster().all().stream()
                .mapToInt(unit -> unit.kind().weight(Math.max(0, unit.badge().startingSteps() - unit.steps())))
                .sum();
    }

    public Headquarters hq() {
        return hq;
    }

    public UnitRoster roster() {
        return hq.roster();
    }

    public SideJournal journal() {
        return hq.journal();
    }

    /** What it sees of the enemy. */
    public Spotting spotting() {
        return spotting;
    }

    public Minefields minefields() {
        return minefields;
    }

    public Map<String, Integer> arrivals() {
        return arrivals;
    }

    public List<SavedUnit> unannounced() {
        return unannounced;
    }

    public Map<String, Hex> entries() {
        return entries;
    }

    /** By request, whether the referee grants or refuses it this turn. */
    public Map<String, Boolean> overruled() {
        return overruled;
    }

    public RollKey key(String purpose, String actor, String hex) {
        return new RollKey(purpose, id(), actor, hex);
    }

    /** A deed of its units. The pattern has the side as {0}, the units as {1}, the hex as {2}, and then the details. */
    public Event event(String key, List<Unit> units, Hex hex, Object... details) {
        List<String> ids = List.copyOf(Unit.ids(units));
        List<Object> arguments = Items.join(List.of(name(), ids, field.label(hex)), Arrays.asList(details));
        return field.event(key, this, arguments.toArray()).by(ids).at(hex);
    }

    /** Only for a turn that is over, as it keeps what it has described. */
    public PlatoonReporter reporter(int turn) {
        return reporters.computeIfAbsent(turn, played -> new PlatoonReporter(hq, played));
    }

    public Battlefield field() {
        return field;
    }

    /** Whoever moves by itself has got down. A carrier takes its load along, and any other vehicle leaves its rider. */
    public void move(Unit unit, Hex to) {
        List<Unit> riders = roster().aboard(unit);
        Hex from = unit.hex();
        unit.enter(to, from.distanceTo(to) == 1 && hq.map().isAlongRoad(from, to));
        journal().moved(unit, from, to);
        for (Unit rider : riders) {
            if (unit.type().isCarrier()) {
                move(rider, to);
                rider.board(unit);
            } else {
                rider.getDown();
            }
        }
    }

    /** A unit has come to rest in a hex with no enemy in it. */
    public void occupy(Unit unit) {
        hq.plans().entered(unit);
        hq.wire().enter(unit.hex());
        minefields.visit(unit.hex());
        hq.intelligence().foundEmpty(unit.hex());
    }

    /** A rider shares the fate of its vehicle, and a load each loss of its carrier, in proportion. */
    public void lose(Unit unit, int steps) {
        List<Unit> riders = roster().aboard(unit);
        int before = unit.steps();
        journal().lost(unit, Math.min(steps, unit.steps()));
        unit.lose(steps);
        if (unit.isGone() || unit.type().isCarrier()) {
            riders.forEach(rider -> lose(rider, rider.steps() - rider.steps() * unit.steps() / before));
        }
    }

    /** Each step comes off whichever of some units is then the strongest. */
    public void loseAmong(List<Unit> units, int steps) {
        for (int lost = 0; lost < steps; lost++) {
            units.stream()
                    .filter(Unit::isOnMap)
                    .max(comparingInt(Unit::steps))
                    .ifPresent(strongest -> lose(strongest, 1));
        }
    }
}
