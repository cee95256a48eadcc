package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One fire, from which its modifiers follow.
 *
 * @param firers none for artillery and aircraft
 * @param targets those that it can hurt; none if it falls on an empty hex
 * @param inHex all that is aimed at, whether or not it can be hurt
 */
public record Shot(
        Theatre theatre,
        List<Unit> firers,
        Hex hex,
        List<Unit> targets,
        List<Unit> inHex,
        Set<Circumstance> circumstances) {

    public enum Circumstance {
        ASSAULT,
        CROSS_FIRE,
        SMOKE,
        NIGHT,

        /** None of the firers has fired, or been fired on, in this turn or the last. */
        FIRST_FIRE
    }

    /** Shells and bombs, which have no firers on the map. */
    public static Shot fromAbove(Theatre theatre, Hex hex, List<Unit> targets, List<Unit> inHex) {
        return new Shot(theatre, List.of(), hex, targets, inHex, Set.of());
    }

    public boolean isAssault() {
        return circumstances.contains(Circumstance.ASSAULT);
    }

    public boolean crossFire() {
        return circumstances.contains(Circumstance.CROSS_FIRE);
    }

    boolean smoke() {
        return circumstances.contains(Circumstance.SMOKE);
    }

    boolean night() {
        return circumstances.contains(Circumstance.NIGHT);
    }

    /** Whether two direct firers stand 120° or more apart. */
    public static boolean isCrossFire(List<Unit> firers, Hex hex) {
        List<Hex> from = Items.distinct(Items.where(firers, Shot::isDirect), Unit::hex);
        return Items.any(from, one -> Items.any(from, other -> hex.liesBetween(one, other)));
    }

    public static boolean isDirect(Unit firer) {
        return firer.kind() != UnitKind.MORTAR;
    }

    /** A hexside's counts if every direct firer shoots across it. */
    public Cover cover() {
        List<Unit> direct = theatre.map().hexsides().isEmpty() ? List.of() : Items.where(firers, Shot::isDirect);
        return direct.isEmpty()
                ? theatre.cover(hex)
                : Collections.min(Items.map(direct, firer -> theatre.cover(hex, firer.hex())));
    }

    /** Of the farthest direct firer. */
    public OptionalInt range() {
        int range = -1;
        for (Unit firer : firers) {
            range = isDirect(firer) ? Math.max(range, firer.hex().distanceTo(hex)) : range;
        }
        return range < 0 ? OptionalInt.empty() : OptionalInt.of(range);
    }

    /** Of several targets the most exposed counts. */
    boolean isAtMovingTarget() {
        return !isAssault() && Items.any(targets, target -> target.mode() == UnitMode.MOVE);
    }

    /** It goes by the firers' own state, not by who has spotted them: an unseen watcher must change nothing. */
    boolean isSurprise() {
        return circumstances.contains(Circumstance.FIRST_FIRE)
                && isAtMovingTarget()
                && isMostlyBy(firer -> isDirect(firer)
                        && (firer.mode() == UnitMode.DUG_IN
                                || (firer.mode() == UnitMode.FIRE
                                        && theatre.cover(firer.hex(), hex).shelter() > 0)));
    }

    boolean isAtDugInTarget() {
        return !targets.isEmpty() && Items.all(targets, target -> target.mode() == UnitMode.DUG_IN);
    }

    /** Half the firers or more decide. */
    boolean isMostlyBy(Predicate<Unit> test) {
        return !firers.isEmpty() && 2 * Items.count(firers, test) >= firers.size();
    }
}
