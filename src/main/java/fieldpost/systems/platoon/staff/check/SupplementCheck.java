package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.SupplementTraits;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.List;

/** Whether a unit is of the sort to suppress, charge or board, and its target of the sort for that. */
record SupplementCheck(Headquarters hq, CheckedStatement paper, Unit unit) {

    /** A commander who repeats an order to board must not send his men back to break in again. */
    static Instruction resumed(Instruction instruction, UnitDuty duty) {
        return duty.nextInstruction()
                .filter(next -> instruction instanceof Instruction.Aim aim
                        && aim.purpose() == Purpose.BREAK_IN
                        && next.equals(new Instruction.Aim(Purpose.BOARD, aim.hex())))
                .orElse(instruction);
    }

    static void warnOfFriends(Headquarters hq, CheckedStatement paper, Rule rule, Hex aim) {
        List<Unit> near = hq.roster().near(aim, 1, unit -> !unit.isVehicle());
        if (!near.isEmpty()) {
            paper.warn(
                            rule,
                            "As things stand, this fire may land on " + hq.nameOf(near)
                                    + ". Aim at least 2 hexes from friends to be safe.")
                    .at(Area.of(near.stream().map(Unit::hex).toList()), "under own fire");
        }
    }

    /** Says whether the line is still sound. */
    boolean allows(Instruction.Aim aim) {
        switch (aim.purpose()) {
            case SUPPRESS -> checkSuppression(aim.hex());
            case CHARGE -> checkCharge(aim.hex());
            case BREAK_IN, BOARD -> checkBoarding(aim.hex());
            case FIRE, SMOKE, OVERRUN -> {
                return true;
            }
        }
        return paper.isSound();
    }

    private void checkSuppression(Hex hex) {
        Rule rule = SupplementRule.SUPPRESSION_FIRE;
        if (unit.type().traits().heavyWeapon() == SupplementTraits.HeavyWeapon.NONE) {
            paper.error(
                    rule,
                    unit
                            + " has no heavy machine gun or autocannon, and is no vehicle with high explosive. Tell it to fire instead.");
        } else if (hq.theatre().cover(hex).shelter() == 0
                && hq.map().placeAt(hex).isEmpty()) {
            paper.error(
                            rule,
                            hq.map().label(hex)
                                    + " has no terrain feature or building. Choose a hex with cover, or a named place.")
                    .at(Area.of(hex), "nothing to aim at");
        } else {
            warnOfFriends(hq, paper, rule, hex);
        }
    }

    private void checkCharge(Hex hex) {
        Rule rule = SupplementRule.POINTS_CLOSE_COMBAT;
        if (!unit.type().isCavalry()) {
            paper.error(
                    rule,
                    "Only cavalry charges. To close with the enemy, tell " + unit + " to move to "
                            + hq.map().label(hex) + ".");
        } else if (!hq.intelligence().seesEnemyAt(hex)) {
            paper.error(rule, "No enemy is spotted at " + hq.map().label(hex) + ". Name the hex of a current contact.")
                    .at(Area.of(hex), "no enemy spotted");
        } else if (hq.intelligence().seesVehicleAt(hex)) {
            paper.warn(
                    rule,
                    "A vehicle is spotted at " + hq.map().label(hex)
                            + ", so this would be an assault, in which a charge counts for nothing.");
        }
    }

    /** Whether the vehicle is a train is learned only on the spot. */
    private void checkBoarding(Hex hex) {
        Rule rule = SupplementRule.POINTS_CLOSE_COMBAT;
        if (unit.kind() != UnitKind.INFANTRY || unit.type().isCavalry()) {
            paper.error(rule, "Only infantry boards a train, and " + unit + " is none. Name another unit.");
        } else if (!hq.intelligence().seesVehicleAt(hex)) {
            paper.error(
                            rule,
                            "No vehicle is spotted at " + hq.map().label(hex)
                                    + ". Name the hex in which the train stands.")
                    .at(Area.of(hex), "no train spotted");
        }
    }
}
