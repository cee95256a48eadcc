package fieldpost.systems.platoon.staff;

import static java.util.Comparator.comparing;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineStep;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Which units can and may fire at what, by all that their side knows. */
public record FireEligibility(Headquarters hq) {
    private static final int CLEARS_FRIENDS = 2;
    private static final int SELF_DEFENCE = 2;

    /** What keeps a unit from firing at a hex, its posture and policy apart. */
    public Optional<HaltReason> obstacle(Unit unit, Hex hex) {
        if (hq.theatre().isWading(unit.hex())) {
            return Optional.of(HaltReason.IN_THE_RIVER);
        }
        if (unit.hex().distanceTo(hex) > unit.type().range()) {
            return Optional.of(HaltReason.OUT_OF_RANGE);
        }
        if (!isObserved(unit, hex)) {
            return Optional.of(HaltReason.NO_SIGHT);
        }
        if (hq.boundaries().objection(unit, hex).isPresent() && !mayFireAcross(unit, hex)) {
            return Optional.of(HaltReason.FIRE_BOUNDARY);
        }
        if (hq.roster().isAnyAt(hex)) {
            return Optional.of(HaltReason.FRIENDS_IN_TARGET);
        }
        return firesAtArmour(unit, hex) || !isMasked(unit, hex) ? Optional.empty() : Optional.of(HaltReason.MASKED);
    }

    private boolean mayFireAcross(Unit unit, Hex hex) {
        UnitDuty duty = hq.plans().duty(unit);
        return duty.isExcusedFrom(HouseRule.CROSS_BOUNDARY_FIRE)
                && duty.instructions().stream()
                        .anyMatch(told ->
                                told instanceof Instruction.Aim aim && aim.hex().equals(hex));
    }

    private boolean isObserved(Unit unit, Hex hex) {
        return Shot.isDirect(unit)
                ? hq.intelligence().sight().isClear(unit.hex(), hex)
                : Items.any(hq.roster().of(unit.formation(), Unit::isOnMap), other -> hq.sees(other, hex));
    }

    /** An infantry gun takes on a vehicle only where it sees no men. */
    private boolean firesAtArmour(Unit unit, Hex hex) {
        return unit.type().gun() > 0
                && hq.intelligence().seesVehicleAt(hex)
                && (unit.kind() != UnitKind.GUN
                        || !hq.intelligence()
                                .anyNear(
                                        hex,
                                        0,
                                        contact -> contact.current() && UnitKind.of(contact) != UnitKind.VEHICLE));
    }

    public boolean isMasked(Unit unit, Hex hex) {
        if (!hq.rules().firing().friendsMask()
                || !Shot.isDirect(unit)
                || unit.hex().distanceTo(hex) < 2) {
            return false;
        }
        return LineStep.at(unit.hex(), hex, unit.hex().distanceTo(hex) - 1)
                .allMatch(before -> !hq.theatre().grid().contains(before)
                        || (hq.roster().isAnyAt(before)
                                && hq.map().height(hex) - hq.map().height(before) < CLEARS_FRIENDS));
    }

    /** Whether a unit would take a shot at a contact by itself. */
    private boolean wouldFire(Unit unit, Contact contact) {
        int range = unit.hex().distanceTo(contact.hex());
        return range <= unit.type().range()
                && isWorthFiring(unit, contact, range)
                && hq.plans().duty(unit).policy().allows(range, unit.wasFiredOnSince(hq.turn() - 1))
                && obstacle(unit, contact.hex()).isEmpty();
    }

    /** An anti-tank gun does not give itself away for distant infantry. */
    private static boolean isWorthFiring(Unit unit, Contact contact, int range) {
        if (UnitKind.of(contact) == UnitKind.VEHICLE) {
            return contact.current()
                    && (unit.type().gun() > 0
                            || (UnitKind.isTrucks(contact) && unit.type().canFight()));
        }
        return unit.type().firepower() > 0 && (unit.kind() != UnitKind.AT_GUN || range <= SELF_DEFENCE);
    }

    /** Of some contacts, the one to take on first: spotted before remembered, armour and guns for those who can hurt them. */
    public Optional<Contact> bestTarget(Unit unit, List<Contact> contacts) {
        List<Contact> targets = Items.where(contacts, contact -> wouldFire(unit, contact));
        if (targets.size() < 2) {
            return targets.isEmpty() ? Optional.empty() : Optional.of(targets.get(0));
        }
        return targets.stream()
                .min(comparing((Contact contact) -> !contact.current())
                        .thenComparing(contact -> !isUrgent(unit, contact))
                        .thenComparingInt(contact -> unit.hex().distanceTo(contact.hex())
                                + (hq.intelligence().isShaken(contact.hex()) ? 1 : 0)));
    }

    /** Whether a unit with a gun puts off all else for a target. A heavy tank has little to fear from a distant gun. */
    public static boolean isUrgent(Unit unit, Contact contact) {
        return unit.type().gun() > 0
                && isHardware(contact)
                && !(unit.type().isHeavyArmour()
                        && UnitKind.of(contact) != UnitKind.VEHICLE
                        && unit.hex().distanceTo(contact.hex()) > SELF_DEFENCE);
    }

    private static boolean isHardware(Contact contact) {
        return UnitKind.of(contact).rough() != UnitKind.INFANTRY && !UnitKind.isTrucks(contact);
    }

    /** The units that pass a test, and fire overwatch at some spotted contacts in one hex. */
    public List<Unit> overwatch(List<Contact> contacts, Predicate<Unit> test) {
        int reach = Math.max(
                hq.theatre().number(PlatoonNumber.OVERWATCH_VEHICLES),
                hq.theatre().number(PlatoonNumber.OVERWATCH_FOOT));
        return contacts.isEmpty()
                ? List.of()
                : hq.roster()
                        .near(
                                contacts.get(0).hex(),
                                reach,
                                unit -> unit.canFire()
                                        && test.test(unit)
                                        && !isInCloseCombat(unit)
                                        && Items.any(contacts, contact -> watches(unit, contact)));
    }

    private boolean watches(Unit unit, Contact contact) {
        PlatoonNumber reach = UnitKind.of(contact) == UnitKind.VEHICLE
                ? PlatoonNumber.OVERWATCH_VEHICLES
                : PlatoonNumber.OVERWATCH_FOOT;
        return unit.hex().distanceTo(contact.hex()) <= hq.theatre().number(reach)
                && unit.hex().distanceTo(contact.hex()) <= unit.type().range()
                && hq.sees(unit, contact.hex())
                && wouldFire(unit, contact);
    }

    private boolean isInCloseCombat(Unit unit) {
        return hq.rules().firing().closeCombatByPoints() && hq.intelligence().seesEnemyAt(unit.hex());
    }
}
