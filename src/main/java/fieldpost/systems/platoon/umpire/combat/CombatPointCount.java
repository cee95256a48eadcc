package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.rules.Modifier;
import fieldpost.systems.platoon.rules.CombatPoints;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.battlefield.PendingCombat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Counts one side's points in a close combat.
 *
 * @param approaches of the units of both sides that came into the hex, first attackers first
 */
record CombatPointCount(Battlefield field, Army army, Hex hex, Map<Unit, PendingCombat.Approach> approaches) {

    List<Unit> units() {
        return army.roster().at(hex);
    }

    int figures(List<Unit> units) {
        return Unit.steps(units) * field.theatre().number(PlatoonNumber.FIGURES_A_STEP);
    }

    /** Each kind of points that is wanted, for all the figures that have it. */
    List<Modifier> points(Predicate<CombatPoints> isWanted) {
        Map<CombatPoints, Integer> figures = new EnumMap<>(CombatPoints.class);
        for (Unit unit : units()) {
            PendingCombat.Approach approach = approaches.get(unit);
            Stream.concat(ofItsOwn(unit).stream(), (approach == null ? defending(unit) : coming(approach)).stream())
                    .forEach(points -> figures.merge(points, figures(List.of(unit)), Integer::sum));
            if (unit.type().traits().commander()
                    || army.hq().side().establishment().isHq(unit)) {
                figures.merge(CombatPoints.COMMANDER, 1, Integer::sum);
            }
        }
        return figures.entrySet().stream()
                .filter(entry -> isWanted.test(entry.getKey()))
                .map(entry -> entry.getKey().times(entry.getValue()))
                .toList();
    }

    private List<CombatPoints> ofItsOwn(Unit unit) {
        List<CombatPoints> points =
                new ArrayList<>(List.of(CombatPoints.of(unit.type().traits().blade())));
        if (unit.isMounted() && isMostOfEnemy(other -> !other.isMounted())) {
            points.add(CombatPoints.HORSE_AGAINST_FOOT);
        }
        if (unit.morale() == Morale.SUPPRESSED || unit.morale() == Morale.PARALYSED) {
            points.add(CombatPoints.PINNED);
        }
        if (unit.morale() == Morale.ROUTED
                || army.hq().plans().duty(unit).role() == UnitDuty.Role.WITHDRAWING
                || army.hq().standoffs().mustRetreat(unit)
                || army.journal().reason(unit).equals(Optional.of(HaltReason.RETREATING))) {
            points.add(CombatPoints.RETREATING);
        }
        if (unit.type().traits().elite()) {
            points.add(CombatPoints.ELITE);
        }
        return points;
    }

    private List<CombatPoints> defending(Unit unit) {
        if (unit.type().traits().train()) {
            return List.of(CombatPoints.DEFENDING_A_TRAIN);
        }
        List<CombatPoints> points = new ArrayList<>();
        if (unit.mode() == UnitMode.DUG_IN || field.theatre().map().terrain(hex).is(Terrain.Trait.FORTIFIED)) {
            points.add(CombatPoints.PREPARED_POSITION);
        }
        if (field.theatre().cover(hex).shelter() > 0 || isAttackedOnlyOverCover()) {
            points.add(CombatPoints.BEHIND_COVER);
        }
        return points;
    }

    private boolean isAttackedOnlyOverCover() {
        List<Hex> from = approaches.entrySet().stream()
                .filter(approach -> !units().contains(approach.getKey()))
                .map(approach -> approach.getValue().from())
                .toList();
        return !from.isEmpty()
                && from.stream()
                        .allMatch(enemy ->
                                field.theatre().hexsideCover(hex, enemy).isPresent());
    }

    private List<CombatPoints> coming(PendingCombat.Approach approach) {
        List<CombatPoints> points = new ArrayList<>();
        int climb = field.theatre().map().height(hex) - field.theatre().map().height(approach.from());
        if (climb != 0) {
            points.add(climb > 0 ? CombatPoints.UPHILL : CombatPoints.CHARGING_DOWNHILL);
        }
        if (approach.charging()) {
            points.add(CombatPoints.CAVALRY_CHARGE);
        } else if (isMostOfEnemy(
                other -> field.enemyOf(army).journal().trail(other).isEmpty() && !approaches.containsKey(other))) {
            points.add(CombatPoints.MOVING_AGAINST_STATIONARY);
        }
        Map.Entry<Unit, PendingCombat.Approach> first =
                approaches.entrySet().iterator().next();
        if (army.roster().all().contains(first.getKey())
                && hex.liesBetween(first.getValue().from(), approach.from())) {
            points.add(CombatPoints.ATTACKING_THE_REAR);
        }
        return points;
    }

    private boolean isMostOfEnemy(Predicate<Unit> test) {
        List<Unit> enemy = field.enemyOf(army).roster().at(hex);
        return 2 * Unit.steps(enemy.stream().filter(test).toList()) > Unit.steps(enemy);
    }
}
