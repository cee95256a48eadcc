package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoringDeeds;
import fieldpost.systems.initiative.staff.Division;
import java.util.Comparator;
import java.util.List;

/** The active side's fire, on which its initiative hangs. */
record Firefight(InitiativeBattlefield board, HitMarkers markers, int cycle) {
    /** How many hit, and the name of the battalion whose miss ended the fire; empty if none missed. */
    private record Run(int hits, String missedBy) {
        String told(int needed) {
            if (hits >= needed) {
                return "and " + hits + " did";
            }
            if (missedBy.isEmpty()) {
                return hits == 0 ? "but none had a shot" : "but only " + hits + " had a shot";
            }
            return hits == 0
                    ? "but " + missedBy + " fired first and missed"
                    : "but after " + Names.count(hits, "hit") + " " + missedBy + " missed";
        }
    }

    boolean keepsInitiative() {
        Division side = board.active();
        int roll = board.percentile(new RollKey("must-hit", side.id(), "", ""));
        int needed = board.table().mustHit(roll);
        int targets = side.inSight().size();
        Run run = targets < needed ? new Run(0, "") : fireUntilMiss(side);
        boolean keeps = run.hits() >= needed;
        String outcome = keeps ? "keeps the initiative" : "the initiative passes";
        Working working = Working.under(InitiativeRule.FIRE)
                .given("Must hit", needed)
                .given("Enemies in sight", targets)
                .given("Hits", run.hits())
                .rolling(List.of(roll))
                .giving(outcome);
        String account = needed + " battalions had to hit, "
                + (targets == 0
                        ? "but no enemy was in sight"
                        : targets < needed
                                ? "but only " + targets + (targets == 1 ? " target was" : " targets were") + " in sight"
                                : run.told(needed));
        String verdict = "Cycle " + cycle + ", " + side.heading().sideName() + ": " + account + "; "
                + (keeps ? "it " : "") + outcome + ".";
        board.log(Event.of("initiative", side.id(), verdict).explainedBy(working.given("Cycle", cycle)));
        board.closeEpisode(verdict);
        side.diary()
                .ownCycle(
                        cycle,
                        account + ". " + (keeps ? "We kept the initiative." : "The initiative passed."),
                        working);
        board.enemyOf(side).diary().enemyCycle();
        return keeps;
    }

    private Run fireUntilMiss(Division side) {
        InitiativeRulesInForce table = board.table();
        int hits = 0;
        for (FieldedBattalion firer : FieldedBattalion.of(side).stream()
                .sorted(Comparator.comparingInt(
                        piece -> -piece.now().best(table).chance(table)))
                .toList()) {
            FieldedBattalion target = side.targetOf(firer.now())
                    .map(contact -> board.behind(side, contact))
                    .orElse(null);
            if (target != null) {
                if (!fire(firer, target, false)) {
                    return new Run(hits, firer.now().name());
                }
                hits++;
                if (!fire(target, firer, true)) {
                    side.score(ScoringDeeds::withHit);
                }
            }
        }
        return new Run(hits, "");
    }

    private boolean fire(FieldedBattalion firer, FieldedBattalion target, boolean inReturn) {
        if (firer.now().hidden()) {
            board.reveal(firer, "it fired");
            board.look();
        }
        String type = inReturn ? "return-fire" : "fire";
        Battalion.Company company = firer.now().best(board.table());
        InitiativeBattlefield.Attempt shot = board.shot(type, firer, company, target);
        markers.add(target, shot.succeeds() ? 1 : 0);
        String outcome = shot.succeeds() ? " and hit." : " and missed.";
        String fired = inReturn ? " fired back" : " fired";
        firer.doings().fired(board.called(target), shot.succeeds(), shot.working());
        target.doings().firedOn(board.called(firer), shot.succeeds());
        List<Hex> line = List.of(firer.hex(), target.hex());
        firer.side()
                .diary()
                .draw(MapMark.along(MapMark.Kind.OWN_FIRE, firer.now().brigade(), "", line));
        target.side()
                .diary()
                .draw(MapMark.along(MapMark.Kind.ENEMY_FIRE, target.now().brigade(), "", line));
        board.log(firer.event(type, fired.strip() + " at " + target.id() + outcome)
                .on(List.of(target.id()))
                .at(target.hex())
                .from(List.of(firer.hex()))
                .withFirepower(company.stands())
                .explainedBy(shot.working()));
        return shot.succeeds();
    }
}
