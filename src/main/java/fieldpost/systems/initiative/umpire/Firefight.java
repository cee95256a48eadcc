package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.BattalionFacts.CyclePlayed;
import fieldpost.systems.initiative.staff.BattalionFacts.FireRun;
import fieldpost.systems.initiative.staff.BattalionFacts.RevealCause;
import fieldpost.systems.initiative.staff.BattalionFacts.RunEnd;
import fieldpost.systems.initiative.staff.Division;
import java.util.Comparator;
import java.util.List;

/** The active side's fire, on which its initiative hangs. */
record Firefight(InitiativeBattlefield field, HitMarkers markers, int cycle) {
    /** How many hit, and the name of the battalion whose miss ended the fire; empty if none missed. */
    private record Run(int hits, String missedBy) {}

    boolean keepsInitiative() {
        Division side = field.active();
        int roll = field.percentile(new RollKey("must-hit", side.id(), "", ""));
        int needed = field.rules().mustHit(roll);
        int targets = side.inSight().size();
        Run run = targets < needed ? new Run(0, "") : fireUntilMiss(side);
        boolean keeps = run.hits() >= needed;

        Working working = Working.under(InitiativeRule.FIRE)
                .given(field.words("MustHit"), needed)
                .given(field.words("EnemiesInSight"), targets)
                .given(field.words("Hits"), run.hits())
                .rolling(List.of(roll))
                .giving(field.words("keeps", keeps));
        RunEnd end = targets < needed
                ? RunEnd.FEW_TARGETS
                : keeps ? RunEnd.ENOUGH : run.missedBy().isEmpty() ? RunEnd.FEW_SHOTS : RunEnd.MISS;
        FireRun account = new FireRun(needed, targets, run.hits(), run.missedBy(), end);
        Event verdict =
                field.event(Event.INITIATIVE, side, cycle, side.heading().sideName(), account, keeps);
        field.log(verdict.explainedBy(working.given(field.words("Cycle"), cycle)));
        field.closeEpisode(verdict.words());
        side.journal().ownCycle(cycle, new CyclePlayed(account, keeps), working);
        field.enemyOf(side).journal().enemyCycle();
        return keeps;
    }

    private Run fireUntilMiss(Division side) {
        InitiativeRulesInForce rules = field.rules();
        int hits = 0;
        for (FieldedBattalion firer : FieldedBattalion.of(side).stream()
                .sorted(Comparator.comparingInt(unit -> -unit.now().best(rules).chance(rules)))
                .toList()) {
            FieldedBattalion target = side.targetOf(firer.now())
                    .map(contact -> field.behind(side, contact))
                    .orElse(null);
            if (target != null) {
                if (!fire(firer, target, false)) {
                    return new Run(hits, firer.now().name());
                }
                hits++;
                if (!fire(target, firer, true)) {
                    side.score(ScoreTally::withHit);
                }
            }
        }
        return new Run(hits, "");
    }

    private boolean fire(FieldedBattalion firer, FieldedBattalion target, boolean inReturn) {
        if (firer.now().hidden()) {
            field.reveal(firer, RevealCause.FIRED);
            field.look();
        }
        String type = inReturn ? "return-fire" : "fire";
        Battalion.Company company = firer.now().best(field.rules());
        InitiativeBattlefield.Attempt shot = field.shot(type, firer, company, target);
        markers.add(target, shot.succeeds() ? 1 : 0);

        firer.story().fired(field.called(target), shot.succeeds(), shot.working());
        target.story().firedOn(field.called(firer), shot.succeeds());
        List<Hex> line = List.of(firer.hex(), target.hex());
        firer.draw(MapMark.Kind.OWN_FIRE, line);
        target.draw(MapMark.Kind.ENEMY_FIRE, line);
        field.log(firer.event(field, type, target.id(), shot.succeeds())
                .on(List.of(target.id()))
                .at(target.hex())
                .from(List.of(firer.hex()))
                .withFirepower(company.stands())
                .explainedBy(shot.working()));
        return shot.succeeds();
    }
}
