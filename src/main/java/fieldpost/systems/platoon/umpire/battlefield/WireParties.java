package fieldpost.systems.platoon.umpire.battlefield;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.systems.platoon.rules.GridMovement;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.WireCut;
import fieldpost.systems.platoon.staff.HaltReason;
import java.util.List;
import java.util.TreeMap;

/** Removes wire, and shows the gaps. The true gaps are those that either side knows of. */
public record WireParties(Battlefield field, Army army) {
    /** As its action phase begins, each unit in wire that can work gives its turn to that. */
    public List<Unit> setToWork() {
        List<Unit> party = army.roster()
                .where(unit ->
                        unit.canAct() && !unit.isBroken() && army.hq().wire().holds(unit));
        for (Unit unit : party) {
            unit.allowance().spendAll();
            unit.finish();
            army.journal().explain(unit, HaltReason.REMOVING_WIRE);
        }
        return party;
    }

    /** As the phase ends. */
    public void finish(List<Unit> party) {
        party.stream()
                .filter(unit ->
                        unit.isOnMap() && !unit.isBroken() && army.hq().wire().holds(unit))
                .collect(groupingBy(Unit::hex, TreeMap::new, toList()))
                .forEach((hex, units) -> {
                    army.hq().wire().learnOfGap(hex);
                    field.log(army.event(Event.WIRE, units, hex)
                            .explainedBy(Working.under(GridMovement.RULE)
                                    .given(field.words("TurnsSpentInTheWire"), 1)
                                    .giving(field.words("removed"))));
                });
    }

    /** Some of the side's units look for the gaps that the enemy has made. */
    void look(List<Unit> units) {
        Area made = field.enemyOf(army).hq().wire().gaps();
        if (made.isEmpty()) {
            return;
        }
        int range = field.theatre().number(PlatoonNumber.GAP_SEEN_WITHIN);
        for (Hex hex : made.minus(army.hq().wire().gaps())) {
            if (units.stream().anyMatch(unit -> unit.hex().distanceTo(hex) <= range && field.sees(unit, hex))) {
                army.hq().wire().learnOfGap(hex);
                army.journal().tell(Observation.Topic.ENEMY, "", new WireCut(hex));
            }
        }
    }
}
