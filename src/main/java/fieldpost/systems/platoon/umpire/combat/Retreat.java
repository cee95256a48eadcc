package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparingInt;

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
    /** One that cannot leave its hex, or runs into an unseen enemy, is destroyed. */
    void run(Hex threat, int hexes) {
        Hex start = unit.hex();
        for (int step = 0; step < hexes && unit.isOnMap(); step++) {
            Optional<Hex> next = next(threat, start);
            if (next.isEmpty()) {
                break;
            }
            enter(next.get());
        }
        army.journal().note(unit, SideJournal.Deed.RAN);
        if (unit.isAt(start)) {
            destroy("flight.cornered", start);
        }
    }

    private void enter(Hex hex) {
        if (!field.enemyOf(army).roster().at(hex).isEmpty()) {
            destroy("flight.caught", hex);
            return;
        }
        field.log(army.event("flight", List.of(unit), hex).from(List.of(unit.hex(), hex)));
        unit.hide(false);
        army.move(unit, hex);
        army.occupy(unit);
        field.changed(army, List.of(unit));
    }

    private void destroy(String key, Hex hex) {
        field.log(army.event(key, List.of(unit), hex).at(unit.hex()));
        army.lose(unit, unit.steps());
    }

    /** Away from the threat; then clear of the known enemy and of crowds, back the way it came, toward its base and into cover. */
    private Optional<Hex> next(Hex threat, Hex start) {
        Headquarters hq = army.hq();
        Hex here = unit.hex();
        List<Hex> trail = army.journal().trail(unit);
        return here.neighbours().stream()
                .filter(hex -> field.theatre().grid().contains(hex) && canRun(here, hex))
                .filter(hex -> hex.distanceTo(start) > here.distanceTo(start)
                        && hex.distanceTo(threat) >= here.distanceTo(threat))
                .filter(hex -> army.roster().hasRoom(hex, unit.steps())
                        && !hq.intelligence().seesEnemyAt(hex))
                .min(comparingInt((Hex hex) -> -hex.distanceTo(threat))
                        .thenComparing(hex -> !hq.intelligence().at(hex).isEmpty())
                        .thenComparing(hex -> !army.roster().spacingFor(unit).fits(hex))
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
