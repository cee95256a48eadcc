package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Detours;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.Optional;

/** Where the staff will leave a unit standing: with room, and out of needless harm. */
record StandingGround(Headquarters hq, Unit unit) {
    /** Scouts keep this far from an enemy as strong, and mortars from any that sees them. */
    private static final int ARMS_LENGTH = 3;

    private static final int SUPPORTING = 2;

    /** What is wrong with a hex, if anything. */
    Optional<HaltReason> objection(Hex hex) {
        return hq.roster().spacingFor(unit).fits(hex)
                ? danger(hex)
                : danger(hex).or(() -> Optional.of(HaltReason.MADE_ROOM));
    }

    boolean suits(Hex hex) {
        return objection(hex).isEmpty() && !isMined(hex);
    }

    /** Mines do no more harm to a unit that is among them already. */
    private boolean isMined(Hex hex) {
        return hq.mines().enemy().contains(hex) && !unit.isAt(hex);
    }

    /** The hexes of a place that suit it, or else the nearest in some ground that do. With none, the place itself. */
    Area roomAt(Area place, Area ground) {
        Detours.From fromPlace = hq.theatre().detours(place, unit);
        Area room = hq.roster()
                .spacingFor(unit)
                .roomAt(
                        place,
                        hex -> ground.contains(hex)
                                && (place.contains(hex) || fromPlace.isDirect(hex))
                                && isUsable(hex));
        return room.isEmpty() ? place : room;
    }

    /** Guns stand apart. For any other unit there are none. */
    Area postsOfOtherGuns() {
        List<Unit> posted = isGun(unit)
                ? hq.roster()
                        .where(other -> isGun(other)
                                && !other.equals(unit)
                                && hq.plans()
                                        .duty(other)
                                        .post()
                                        .filter(other::isAt)
                                        .isPresent())
                : List.of();
        return Area.of(Items.map(posted, Unit::hex));
    }

    private static boolean isGun(Unit unit) {
        return unit.kind().rough() == UnitKind.GUN;
    }

    boolean isUsable(Hex hex) {
        return hq.theatre().canStand(unit.type(), hex)
                && (!unit.type().traits().train() || hq.map().hasRoad(hex))
                && !hq.intelligence().seesEnemyAt(hex)
                && !isMined(hex)
                && danger(hex).isEmpty();
    }

    /** A unit that has dug in stays, and a march goes on past the enemy as its rule says. */
    Optional<HaltReason> danger(Hex hex) {
        if (unit.isAt(hex) && unit.mode() == UnitMode.DUG_IN) {
            return Optional.empty();
        } else if (isShelled(hex)) {
            return Optional.of(HaltReason.SHELLED);
        }
        OpsheetType type = hq.plans().of(unit).map(Plan::type).orElse(OpsheetType.MOVE);
        if (type == OpsheetType.MOVE || hq.plans().duty(unit).isFallingBack()) {
            return Optional.empty();
        } else if (unit.isVehicle() && isStalked(hex)) {
            return Optional.of(HaltReason.STOOD_OFF);
        } else if (unit.badge().recon() && type != OpsheetType.PREPARED_DEFENCE && isOutmatched(hex)) {
            return Optional.of(HaltReason.SCOUTING);
        }
        boolean isExposed = unit.kind() == UnitKind.MORTAR
                && hq.theatre().cover(hex).shelter() == 0
                && !facing(hex).isEmpty();
        return isExposed ? Optional.of(HaltReason.OUT_OF_SIGHT) : Optional.empty();
    }

    /** The next shells may well fall a hex farther. */
    private boolean isShelled(Hex hex) {
        return hq.journal().wasShelledWithin(hex, unit.isAt(hex) ? 0 : 1)
                && hq.theatre().cover(hex).shelter() == 0;
    }

    private boolean isStalked(Hex hex) {
        return hq.intelligence().anyNear(hex, 1, this::isInfantryInCover)
                && !hq.roster().anyNear(hex, 1, friend -> friend.kind() == UnitKind.INFANTRY && !friend.isBroken());
    }

    boolean isInfantryInCover(Contact contact) {
        return UnitKind.of(contact).rough() == UnitKind.INFANTRY
                && hq.theatre().cover(contact.hex()).shelter() > 0
                && !hq.intelligence().isShaken(contact.hex());
    }

    private boolean isOutmatched(Hex hex) {
        List<Contact> enemy = facing(hex);
        return !enemy.isEmpty()
                && Intelligence.weight(enemy)
                        >= unit.weight()
                                + Unit.weight(hq.roster().near(hex, SUPPORTING, friend -> !friend.equals(unit)));
    }

    private List<Contact> facing(Hex hex) {
        return hq.intelligence()
                .near(hex, ARMS_LENGTH, contact -> hq.intelligence().sight().isClear(contact.hex(), hex));
    }
}
