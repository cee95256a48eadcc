package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** An attack's mortars blind the enemy who overlooks the open ground that its infantry is crossing. */
record SmokeScreen(StaffPhase phase, Plan plan) {
    /** Nearer than this the infantry fights it out; farther, it is not yet in danger. */
    private static final int NEAREST = 3;

    private static final int FARTHEST = 6;

    void lay() {
        Headquarters hq = phase.hq();
        List<Unit> members = hq.plans().members(plan);
        for (Unit mortar : members) {
            if (mortar.kind() == UnitKind.MORTAR
                    && mortar.isFresh()
                    && mortar.canFire()
                    && phase.isStaffs(mortar)
                    && phase.duty(mortar).policy().allows(0, mortar.wasFiredOnSince(hq.turn() - 1))) {
                screen(members, mortar).ifPresent(hex -> phase.actions().laySmoke(mortar, hex));
            }
        }
    }

    /** Before whichever enemy sees most of them. One who is about to be shelled must stay in sight. */
    private Optional<Hex> screen(List<Unit> members, Unit mortar) {
        Headquarters hq = phase.hq();
        Map<Hex, Set<Unit>> seenFrom = new TreeMap<>();
        for (Unit unit : members) {
            if (isCrossing(unit)) {
                hq.intelligence()
                        .near(unit.hex(), FARTHEST, contact -> overlooks(contact, unit))
                        .forEach(contact -> seenFrom.computeIfAbsent(contact.hex(), hex -> new LinkedHashSet<>())
                                .add(unit));
            }
        }
        return seenFrom.entrySet().stream()
                .filter(seen -> seen.getValue().size() > 1)
                .sorted(comparingInt(seen -> -seen.getValue().size()))
                .map(seen -> inFrontOf(
                        seen.getKey(),
                        Area.of(seen.getValue().stream().map(Unit::hex).toList())
                                .centre()))
                .filter(hex -> hq.intelligence().at(hex).isEmpty()
                        && hq.gunnery().obstacle(mortar, hex).isEmpty())
                .findFirst();
    }

    private boolean isCrossing(Unit unit) {
        UnitDuty duty = phase.duty(unit);
        return unit.isOnMap()
                && !unit.isBroken()
                && Team.armOf(phase.hq(), unit) == Team.Arm.FOOT
                && !duty.isFallingBack()
                && duty.role() != UnitDuty.Role.IN_RESERVE
                && duty.post().isEmpty()
                && !plan.conditions().hold(unit)
                && phase.hq().theatre().cover(unit.hex()).shelter() == 0;
    }

    private boolean overlooks(Contact contact, Unit unit) {
        Headquarters hq = phase.hq();
        return contact.hex().distanceTo(unit.hex()) >= NEAREST
                && contact.lastSeenTurn() >= hq.turn() - 1
                && !phase.isToBeShelled(contact.hex())
                && hq.intelligence().sight().isClear(contact.hex(), unit.hex());
    }

    private Hex inFrontOf(Hex enemy, Hex seen) {
        return phase.hq().theatre().grid().line(List.of(enemy, seen)).get(1);
    }
}
