package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Optional;

/** A unit that runs, or falls back from an assault. It picks its way by what its own side knows. */
record Retreat(Battlefield field, Army army, Unit unit) {
    private static final int AT_A_DISTANCE = 2;

    /** A step in the open costs one more, so that cover decides only between ways of one length. */
    private static final int STEP_IN_COVER = 20;

    /** One that cannot leave its hex, or runs into an unseen enemy, is destroyed. */
    void run(Hex threat, int hexes) {
        Hex start = unit.hex();
        List<Hex> home = wayHome(threat);
        for (int step = 0; step < hexes && unit.isOnMap(); step++) {
            Optional<Hex> next = next(threat, start, home);
            if (next.isEmpty() || !enter(next.get())) {
                break;
            }
        }
        army.journal().note(unit, SideJournal.Deed.RAN);
        if (unit.isAt(start)) {
            destroy("flight.cornered", start);
        }
    }

    /** Says whether it can run on. */
    private boolean enter(Hex hex) {
        if (!field.enemyOf(army).roster().at(hex).isEmpty()) {
            destroy("flight.caught", hex);
            return false;
        }
        field.log(army.event("flight", List.of(unit), hex).from(List.of(unit.hex(), hex)));
        unit.hide(false);
        army.move(unit, hex);
        boolean isMined = new MineAttack(field, army, hex).on(List.of(unit));
        if (unit.isOnMap()) {
            army.occupy(unit);
        }
        field.changed(army, List.of(unit));
        return !isMined;
    }

    private void destroy(String key, Hex hex) {
        field.log(army.event(key, List.of(unit), hex).at(unit.hex()));
        army.lose(unit, unit.steps());
    }

    /** Toward its base, by a bridge if there is water between, and never past the threat. */
    private List<Hex> wayHome(Hex threat) {
        Hex start = unit.hex();
        return PathFinder.cheapest(
                field.theatre().grid(),
                start,
                Area.of(army.hq().side().base()),
                STEP_IN_COVER,
                PathFinder.ANY_COST,
                hex -> hex.distanceTo(threat) < start.distanceTo(threat)
                                || army.hq().intelligence().seesEnemyAt(hex)
                        ? PathFinder.BARRED
                        : field.theatre().cover(hex).shelter() > 0 ? 0 : 1,
                (from, to) -> canRun(from, to) ? STEP_IN_COVER : PathFinder.BARRED);
    }

    /**
     * Never nearer to the threat, and out from under his nose first; then clear of the known enemy, of mines and of crowds, along
     * its way home, farther from him, back the way it came, and into cover.
     */
    private Optional<Hex> next(Hex threat, Hex start, List<Hex> home) {
        Headquarters hq = army.hq();
        Hex here = unit.hex();
        List<Hex> trail = army.journal().trail(unit);
        return here.neighbours().stream()
                .filter(hex -> field.theatre().grid().contains(hex) && canRun(here, hex))
                .filter(hex -> hex.distanceTo(start) > here.distanceTo(start)
                        && hex.distanceTo(threat) >= here.distanceTo(threat))
                .filter(hex -> army.roster().hasRoom(hex, unit.steps())
                        && !hq.intelligence().seesEnemyAt(hex))
                .min(comparingInt((Hex hex) -> -Math.min(AT_A_DISTANCE, hex.distanceTo(threat)))
                        .thenComparing(hex -> !hq.intelligence().at(hex).isEmpty())
                        .thenComparing(hq.mines().enemy()::contains)
                        .thenComparing(hex -> !army.roster().spacingFor(unit).fits(hex))
                        .thenComparing(hex -> !home.contains(hex))
                        .thenComparingInt(hex -> -hex.distanceTo(threat))
                        .thenComparing(hex -> !trail.contains(hex))
                        .thenComparingInt(hex -> hex.distanceTo(hq.side().base())
                                - field.theatre().cover(hex).shelter()));
    }

    /** Men who run leave their motorcycles to it, but a train keeps to its line. */
    private boolean canRun(Hex from, Hex to) {
        if (unit.type().traits().train() && !field.theatre().map().isAlongRoad(from, to)) {
            return false;
        }
        return field.theatre().movement().cost(field.theatre().map(), unit.type(), !unit.isVehicle(), from, to)
                != PathFinder.BARRED;
    }
}
