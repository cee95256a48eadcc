package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.GridMovement;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The fight for a hex that a stack has entered. Both sides aim before either's fire falls. */
public record Assault(Battlefield field, Army army, List<Unit> stack, Hex hex) {
    private Army enemy() {
        return field.enemyOf(army);
    }

    public void fight(boolean wasUnseen, boolean wasCautious) {
        List<Unit> defenders = enemy().roster().at(hex);
        boolean inRiver = field.theatre().isWading(hex);
        boolean ambush =
                wasUnseen && !wasCautious && !inRiver && field.rules().firing().ambushIsCrossFire();
        boolean byPoints = new CloseCombatPhase(field).isFor(army, stack, hex);
        announce(defenders, ambush, byPoints);
        Stream.concat(stack.stream(), defenders.stream()).forEach(unit -> unit.hide(false));
        Stream.concat(stack.stream(), defenders.stream())
                .filter(Unit::isCarried)
                .forEach(Unit::getDown);
        field.changed(army, stack);
        field.changed(enemy(), defenders);

        if (byPoints) {
            new CloseCombatPhase(field).join(army, stack, hex, wasUnseen, ambush);
            return;
        }
        int rounds = inRiver ? 0 : field.theatre().number(PlatoonNumber.ROUNDS);
        if (!inRiver) {
            captureTrucks();
        }
        for (int round = 0; round < rounds && isContested(); round++) {
            List<Unit> attacking = army.roster().at(hex);
            List<Unit> defending = enemy().roster().at(hex);
            List<Volley> defence = aim(enemy(), defending, attacking, ambush && round == 0);
            List<Volley> attack = aim(army, attacking, defending, false);
            new Gunfire(field, enemy()).deliver(defence, attacking);
            new Gunfire(field, army).deliver(attack, defending);
            captureTrucks();
        }
        if (isContested()) {
            army.roster().at(hex).forEach(unit -> new Retreat(field, army, unit).run(hex, 1));
        }

        List<Unit> holding = army.roster().at(hex);
        field.changed(army, stack);
        holding.forEach(army::occupy);
        army.journal().note(new SideJournal.Melee(stack, hex, true, wasUnseen, !holding.isEmpty()));
        enemy().journal()
                .note(new SideJournal.Melee(
                        defenders, hex, false, false, !enemy().roster().at(hex).isEmpty()));
    }

    private void announce(List<Unit> defenders, boolean ambush, boolean byPoints) {
        long vehicles = stack.stream().filter(Unit::isVehicle).count();
        Words kind = field.words("kind", byPoints, vehicles == 0, vehicles == stack.size());
        Rule rule = ambush ? HouseRule.AMBUSH : byPoints ? SupplementRule.POINTS_CLOSE_COMBAT : BaseRule.ASSAULT;
        boolean inRiver = field.theatre().isWading(hex);
        Working working = inRiver
                ? Working.under(GridMovement.RULE)
                        .given(field.words("Ground"), field.words("ford"))
                        .giving(field.words("no-combat"))
                : Working.under(rule)
                        .given(field.words("Kind"), Words.of(kind))
                        .giving(field.words("onset", ambush, kind));
        field.log(army.event(inRiver ? "assault.river" : "assault", stack, hex, Unit.ids(defenders), kind, ambush)
                .on(Unit.ids(defenders))
                .explainedBy(working));
    }

    /** Trucks that are left alone with troops who can fight. */
    private void captureTrucks() {
        for (Army side : field.armies()) {
            List<Unit> units = side.roster().at(hex);
            if (!units.isEmpty()
                    && units.stream().allMatch(unit -> unit.type().isTruck())
                    && field.enemyOf(side).roster().at(hex).stream().anyMatch(Unit::canHoldGround)) {
                field.log(side.event("capture", units, hex));
                units.forEach(truck -> side.lose(truck, truck.steps()));
                field.changed(side, units);
            }
        }
    }

    private boolean isContested() {
        return !army.roster().at(hex).isEmpty() && !enemy().roster().at(hex).isEmpty();
    }

    private List<Volley> aim(Army by, List<Unit> units, List<Unit> targets, boolean crossFire) {
        List<Unit> firers = units.stream().filter(unit -> !unit.isBroken()).toList();
        Set<Shot.Circumstance> circumstances = crossFire
                ? Set.of(Shot.Circumstance.ASSAULT, Shot.Circumstance.CROSS_FIRE)
                : Set.of(Shot.Circumstance.ASSAULT);
        return new VolleyAiming(field, by, field.enemyOf(by), hex, targets, targets, circumstances).volleys(firers, 1);
    }
}
