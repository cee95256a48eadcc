package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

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
record SupplementCheck(Headquarters hq, CheckedStatement checked, Unit unit) {

    /** A commander who repeats an order to board must not send his men back to break in again. */
    static Instruction resumed(Instruction instruction, UnitDuty duty) {
        return duty.nextInstruction()
                .filter(next -> instruction instanceof Instruction.Aim aim
                        && aim.purpose() == Purpose.BREAK_IN
                        && next.equals(new Instruction.Aim(Purpose.BOARD, aim.hex())))
                .orElse(instruction);
    }

    static void warnOfFriends(Headquarters hq, CheckedStatement checked, Rule rule, Hex aim) {
        List<Unit> near = hq.roster().near(aim, 1, unit -> !unit.isVehicle());
        if (!near.isEmpty()) {
            checked.warn(rule, say("unit.under-own-fire", hq.nameOf(near)))
                    .at(Area.of(near.stream().map(Unit::hex).toList()), say("label.under-own-fire"));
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
        return checked.isSound();
    }

    private void checkSuppression(Hex hex) {
        Rule rule = SupplementRule.SUPPRESSION_FIRE;
        if (unit.type().traits().heavyWeapon() == SupplementTraits.HeavyWeapon.NONE) {
            checked.error(rule, say("unit.no-heavy-weapon", unit));
        } else if (hq.theatre().cover(hex).shelter() == 0
                && hq.map().placeAt(hex).isEmpty()) {
            checked.error(rule, say("unit.nothing-to-suppress", hq.map().label(hex)))
                    .at(Area.of(hex), say("label.nothing-to-aim-at"));
        } else {
            warnOfFriends(hq, checked, rule, hex);
        }
    }

    private void checkCharge(Hex hex) {
        Rule rule = SupplementRule.POINTS_CLOSE_COMBAT;
        if (!unit.type().isCavalry()) {
            checked.error(rule, say("unit.no-cavalry", unit, hq.map().label(hex)));
        } else if (!hq.intelligence().seesEnemyAt(hex)) {
            checked.error(rule, say("unit.nothing-to-charge", hq.map().label(hex)))
                    .at(Area.of(hex), say("label.no-enemy-spotted"));
        } else if (hq.intelligence().seesVehicleAt(hex)) {
            checked.warn(rule, say("unit.charge-at-vehicle", hq.map().label(hex)));
        }
    }

    /** Whether the vehicle is a train is learned only on the spot. */
    private void checkBoarding(Hex hex) {
        Rule rule = SupplementRule.POINTS_CLOSE_COMBAT;
        if (unit.kind() != UnitKind.INFANTRY || unit.type().isCavalry()) {
            checked.error(rule, say("unit.no-infantry", unit));
        } else if (!hq.intelligence().seesVehicleAt(hex)) {
            checked.error(rule, say("unit.no-train", hq.map().label(hex)))
                    .at(Area.of(hex), say("label.no-train-spotted"));
        }
    }
}
