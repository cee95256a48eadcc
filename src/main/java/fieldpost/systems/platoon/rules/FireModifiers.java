package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;

/** Everything that can shift a fire: the base game's lists, and cross-fire. The rest are {@link ModifierRules}. */
record FireModifiers(Tables tables) {

    private static final Modifier NONE = new Modifier("", 0, Words.NONE);

    static FireModifier crossFire(int value) {
        return known(shot -> shot.crossFire()
                ? new Modifier(HouseRule.CROSS_FIRE.key(), value, say("working.cross-fire", shot.isAssault()))
                : NONE);
    }

    List<FireModifier> area() {
        return List.of(
                range(BaseRule.AREA_FIRE, tables.areaRange()),
                cover(BaseRule.AREA_FIRE, tables.areaCover()),
                secret(when(Shot::isAtMovingTarget, PlatoonNumber.AREA_MOVING_TARGET)),
                secret(when(Shot::isSurprise, PlatoonNumber.AREA_SURPRISE)),
                secret(when(Shot::isAtDugInTarget, PlatoonNumber.AREA_DUG_IN)),
                secret(when(shot -> !shot.isAssault() && tables.isCrowd(shot.inHex()), PlatoonNumber.CROWDED)),
                secret(when(Shot::smoke, PlatoonNumber.AREA_SMOKE)),
                known(when(Shot::night, PlatoonNumber.AREA_NIGHT)),
                known(when(shot -> shot.isMostlyBy(firer -> !firer.isSteady()), PlatoonNumber.AREA_SUPPRESSED)),
                known(when(FireModifiers::isOnTheMove, PlatoonNumber.AREA_MOVING_FIRER)));
    }

    List<FireModifier> point() {
        return List.of(
                range(BaseRule.POINT_FIRE, tables.pointRange()),
                cover(BaseRule.POINT_FIRE, tables.pointCover()),
                secret(when(Shot::isAtMovingTarget, PlatoonNumber.POINT_MOVING_TARGET)),
                secret(when(Shot::isSurprise, PlatoonNumber.POINT_SURPRISE)),
                secret(when(Shot::isAtDugInTarget, PlatoonNumber.POINT_DUG_IN)),
                secret(when(Shot::smoke, PlatoonNumber.POINT_SMOKE)),
                known(when(Shot::night, PlatoonNumber.POINT_NIGHT)),
                known(when(shot -> shot.isMostlyBy(firer -> !firer.isSteady()), PlatoonNumber.POINT_SUPPRESSED)),
                known(when(FireModifiers::isOnTheMove, PlatoonNumber.POINT_MOVING_FIRER)));
    }

    List<FireModifier> antiTank() {
        return List.of(
                known(when(shot -> shot.theatre().cover(shot.hex()).shelter() > 0, PlatoonNumber.CLOSE_COUNTRY)),
                secret(when(shot -> shot.targets().get(0).type().isHeavyArmour(), PlatoonNumber.HEAVY_ARMOUR)),
                known(when(shot -> shot.isMostlyBy(firer -> !firer.isSteady()), PlatoonNumber.SUPPRESSED_STALKER)));
    }

    private static boolean isOnTheMove(Shot shot) {
        return !shot.isAssault() && shot.isMostlyBy(firer -> firer.mode() == UnitMode.MOVE);
    }

    private static FireModifier range(Rule rule, BandedValue bands) {
        return known(shot -> {
            OptionalInt range = shot.range();
            int shift = range.isPresent() ? bands.at(range.getAsInt()) : 0;
            return shift == 0 ? NONE : new Modifier(rule.key(), shift, say("working.range", range.getAsInt()));
        });
    }

    private static FireModifier cover(Rule rule, ValuesByCover shifts) {
        return known(shot -> {
            Cover cover = shot.cover();
            if (shifts.in(cover) == 0) {
                return NONE;
            }
            Words name = Names.term(cover);
            boolean isOwn = cover == shot.theatre().cover(shot.hex());
            return new Modifier(
                    rule.key(), shifts.in(cover), isOwn ? say("working.ground", name) : say("working.hexside", name));
        });
    }

    private Function<Shot, Modifier> when(Predicate<Shot> applies, PlatoonNumber number) {
        return when(applies, tables.modifier(number));
    }

    private static Function<Shot, Modifier> when(Predicate<Shot> applies, Modifier modifier) {

        return shot -> applies.test(shot) ? modifier : NONE;
    }

    private static FireModifier known(Function<Shot, Modifier> modifier) {
        return new FireModifier(true, modifier);
    }

    private static FireModifier secret(Function<Shot, Modifier> modifier) {
        return new FireModifier(false, modifier);
    }
}
