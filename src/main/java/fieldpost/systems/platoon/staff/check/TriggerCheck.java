package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.orders.Condition;
import fieldpost.engine.rules.Finding;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;

/** Checks the conditional instructions and fire policies of an opsheet. */
record TriggerCheck(Headquarters hq, CheckedStatement paper, Opsheet sheet) {
    void check() {
        sheet.all(Clause.Policy.class).forEach(clause -> checkPolicy(clause, clause.policy()));
        for (Clause.Trigger trigger : sheet.triggers()) {
            trigger.condition().parts().forEach(part -> checkCondition(trigger, part));
            checkAction(trigger, trigger.action());
        }
        if (sheet.triggers().stream().noneMatch(trigger -> trigger.action() instanceof Action.CommitReserve)) {
            sheet.all(Clause.Reserve.class)
                    .forEach(
                            reserve -> paper.warn(
                                    BaseRule.OPSHEET,
                                    reserve,
                                    "No condition commits this reserve. Add \"if … then commit-reserve\", or amend the opsheet when you want it."));
        }
    }

    private void checkPolicy(Clause clause, FirePolicy policy) {
        if (policy.hexes() < 0) {
            paper.error(Finding.SYNTAX, paper.lineOf(clause), "After \"within\" write a number of hexes.");
        } else if (policy.hexes() > 0 && policy.when() != FirePolicy.When.WITHIN) {
            paper.error(
                    Finding.SYNTAX,
                    paper.lineOf(clause),
                    "\"" + policy.words() + "\" takes no range. Remove the number, or write \"fire within "
                            + policy.hexes() + "\".");
        }
    }

    private void checkCondition(Clause.Trigger trigger, Condition part) {
        if (part instanceof Condition.EnemyIn enemy
                && !enemy.kind().isEmpty()
                && UnitKind.named(enemy.kind()).isEmpty()) {
            paper.error(Finding.SYNTAX, paper.lineOf(trigger), RequestCheck.unknownKind(enemy.kind()));
        } else if (part instanceof Condition.Reaches reaches
                && !hq.side().formationIds().contains(reaches.who())
                && hq.roster().named(reaches.who()).isEmpty()) {
            paper.error(BaseRule.OPSHEET, trigger, new UnknownNames(hq).unknown(reaches.who()));
        }
    }

    private void checkAction(Clause.Trigger trigger, Action action) {
        if (action instanceof Action.Hold hold
                && hold.turns() == 0
                && !trigger.condition().mustEnd()) {
            paper.warn(
                    BaseRule.OPSHEET, trigger, "This hold may never end. Give it a limit in turns, as in \"hold 2\".");
        } else if (action instanceof Action.TakeAlternate && sheet.alternate().isEmpty()) {
            paper.error(
                    BaseRule.OPSHEET,
                    trigger,
                    "This opsheet has no alternate route to take. Add one, or remove the condition.");
        } else if (action instanceof Action.CommitReserve
                && sheet.all(Clause.Reserve.class).isEmpty()) {
            paper.error(
                    BaseRule.OPSHEET,
                    trigger,
                    "This opsheet has no reserve to commit. Name one, or remove the condition.");
        } else if (action instanceof Action.ChangePolicy change) {
            checkPolicy(trigger, change.policy());
        } else if (action instanceof Action.Hide && !hq.rules().sighting().canHide()) {
            paper.warn(HouseRule.HIDDEN_TOWN, trigger, "Units cannot hide in this game, so this line has no effect.");
        } else if (action instanceof Request request
                && request.isAir()
                && !hq.rules().support().directAir()) {
            paper.warn(
                    HouseRule.AIR_SUPPORT,
                    trigger,
                    "This game has no direct air support, so this request will be refused.");
        }
    }
}
