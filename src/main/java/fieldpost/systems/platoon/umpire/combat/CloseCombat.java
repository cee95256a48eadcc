package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.BattleFacts.CloseCombatFought;
import fieldpost.systems.platoon.staff.BattleFacts.FiredIntoMelee;
import fieldpost.systems.platoon.staff.BattleFacts.MeleeResult;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.battlefield.PendingCombat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The fight for one hex by points, the survivors' fire, and who falls back. */
record CloseCombat(
        Battlefield field,
        Army attacker,
        Hex hex,
        boolean wasUnseen,
        boolean isAmbush,
        Map<Unit, PendingCombat.Approach> approaches) {

    private static final int HITS_OWN_SIDE = 1;

    /** One side as it stood before the fight. */
    private record Party(Army army, List<Unit> units, int points, Working known) {}

    private Army defender() {
        return field.enemyOf(attacker);
    }

    void fight() {
        // Shells, or vehicles that came later, may have settled it already.
        if (isContested()) {
            Party attack = muster(attacker);
            Party defence = muster(defender());
            Party loser = defence.points() < attack.points() ? defence : attack;
            inflictLoss(attack, defence, loser);
            if (isContested()) {
                survivorsFire();
            }
            if (isContested()) {
                boolean staysPut = loser.army().roster().at(hex).stream().anyMatch(Unit::isVehicle);
                Army leaving = staysPut ? field.enemyOf(loser.army()) : loser.army();
                leaving.roster().at(hex).forEach(unit -> new Retreat(field, leaving, unit).run(hex, 1));
            }
            report(attack, true);
            report(defence, false);
        }
        for (Army army : field.armies()) {
            List<Unit> holding = army.roster().at(hex);
            holding.stream()
                    .filter(unit ->
                            unit.mode() == UnitMode.MOVE && !unit.isMounted() && !unit.isVehicle() && !unit.isBroken())
                    .forEach(unit -> unit.changeTo(UnitMode.FIRE));
            field.changed(army, holding);
            holding.forEach(army::occupy);
        }
    }

    private boolean isContested() {
        return field.armies().stream().noneMatch(army -> army.roster().at(hex).isEmpty());
    }

    private Party muster(Army army) {
        CombatPointCount muster = new CombatPointCount(field, army, hex, approaches);
        List<Unit> units = muster.units();
        List<Modifier> all = muster.points(points -> true);
        int total = Modifier.sum(all);
        Working working =
                Working.under(SupplementRule.POINTS_CLOSE_COMBAT).given(field.words("Figures"), muster.figures(units));
        field.log(army.event("points", units, hex, total)
                .explainedBy(working.modifiedBy(all).giving(Integer.toString(total))));
        // Hand to hand is contact, whether or not a shot is fired.
        units.forEach(unit -> unit.firedOn(field.turn()));
        return new Party(army, units, total, working.modifiedBy(muster.points(points -> !points.dependsOnEnemy())));
    }

    private void inflictLoss(Party attack, Party defence, Party loser) {
        int figures = (Math.abs(attack.points() - defence.points()) + 1) / 2;
        int perStep = field.theatre().number(PlatoonNumber.FIGURES_A_STEP);
        int steps = Math.min(Unit.steps(loser.units()), (figures + perStep - 1) / perStep);
        Words outcome = field.words("loss", loser.army().name(), steps);
        field.log(attacker.event("close-combat", attack.units(), hex, attack.points(), defence.points(), outcome)
                .on(Unit.ids(defence.units()))
                .explainedBy(Working.under(SupplementRule.POINTS_CLOSE_COMBAT)
                        .given(field.words("Attack"), attack.points())
                        .given(field.words("Defence"), defence.points())
                        .given(field.words("Loss"), figures)
                        .giving(outcome)));
        loser.army().loseAmong(loser.units(), steps);
        field.changed(loser.army(), loser.units());
    }

    /** Both sides aim before either's fire falls. */
    private void survivorsFire() {
        List<Runnable> fires = new ArrayList<>();
        for (Army army : List.of(defender(), attacker)) {
            Army enemy = field.enemyOf(army);
            List<Unit> own = army.roster().at(hex);
            List<Unit> targets = enemy.roster().at(hex);
            List<Unit> firers = own.stream().filter(unit -> mayFire(army, unit)).toList();
            List<Unit> astray =
                    firers.stream().filter(unit -> hitsOwnSide(army, unit)).toList();
            List<Volley> aimed = aim(
                    army,
                    enemy,
                    firers.stream().filter(unit -> !astray.contains(unit)).toList());
            List<Volley> wild = aim(army, army, astray);
            fires.add(() -> {
                new Gunfire(field, army).deliver(aimed, targets);
                wild.forEach(volley -> new VolleyResult(field, volley.as("friendly-fire")).fall());
            });
        }
        fires.forEach(Runnable::run);
    }

    private boolean mayFire(Army army, Unit unit) {
        return !unit.isBroken()
                && unit.type().range() > 0
                && (!unit.isMounted() || unit.type().firesOnTheMove())
                && army.hq().plans().duty(unit).policy().allows(0, true);
    }

    private boolean hitsOwnSide(Army army, Unit unit) {
        int die = field.dice().roll(army.key("survivors-fire", unit.id(), field.label(hex)), 6);
        boolean isAstray = die == HITS_OWN_SIDE;
        Working working = Working.under(SupplementRule.POINTS_CLOSE_COMBAT)
                .given(field.words("Firer"), Words.verbatim(unit.id()))
                .given(field.words("HitsOwnSideOn"), HITS_OWN_SIDE)
                .rolling(List.of(die))
                .giving(field.words("astray", isAstray));
        field.log(army.event("survivors-fire", List.of(unit), hex, isAstray).explainedBy(working));
        if (isAstray) {
            unit.fired(field.turn());
            army.journal()
                    .tell(
                            Observation.Topic.HEADLINE,
                            unit.formation(),
                            new FiredIntoMelee(unit.toString(), hex),
                            working);
        }
        return isAstray;
    }

    private List<Volley> aim(Army by, Army on, List<Unit> firers) {
        List<Unit> targets = on.roster().at(hex);
        Set<Shot.Circumstance> circumstances = isAmbush && !by.equals(attacker) && on.equals(attacker)
                ? Set.of(Shot.Circumstance.ASSAULT, Shot.Circumstance.CROSS_FIRE)
                : Set.of(Shot.Circumstance.ASSAULT);
        return new VolleyAiming(field, by, on, hex, targets, targets, circumstances).volleys(firers, 1);
    }

    private void report(Party party, boolean attacked) {
        Army army = party.army();
        boolean holds = !army.roster().at(hex).isEmpty();
        boolean charged = party.units().stream()
                .map(approaches::get)
                .anyMatch(approach -> approach != null && approach.charging());
        MeleeResult outcome = holds ? MeleeResult.HELD : MeleeResult.BEATEN;
        army.journal().note(new SideJournal.Melee(party.units(), hex, attacked, attacked && wasUnseen, holds));
        party.units().stream()
                .map(Unit::formation)
                .distinct()
                .forEach(formation -> army.journal()
                        .tell(
                                Observation.Topic.HEADLINE,
                                formation,
                                new CloseCombatFought(hex, charged, outcome),
                                party.known().giving(outcome)));
    }
}
