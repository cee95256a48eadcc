package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.rules.Finding;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;

/** Checks the conditional instructions and fire policies of an opsheet. */
record TriggerCheck(Headquarters hq, CheckedStatement checked, Opsheet sheet) {
    void check() {
        sheet.all(Clause.Policy.class).forEach(clause -> checkPolicy(clause, clause.policy()));
        for (Clause.Trigger trigger : sheet.triggers()) {
            trigger.condition().parts().forEach(part -> checkCondition(trigger, part));
            checkAction(trigger, trigger.action());
        }
    }

    private void checkPolicy(Clause clause, FirePolicy policy) {
        if (policy.hexes() < 0) {
            checked.error(Finding.SYNTAX, checked.lineOf(clause), say("condition.no-range"));
        } else if (policy.hexes() > 0 && policy.when() != FirePolicy.When.WITHIN) {
            checked.error(
                    Finding.SYNTAX,
                    checked.lineOf(clause),
                    say("condition.needless-range", policy.words(), policy.hexes()));
        }
    }

    private void checkCondition(Clause.Trigger trigger, Condition part) {
        if (part instanceof Condition.EnemyIn enemy
                && !enemy.kind().isEmpty()
                && UnitKind.named(enemy.kind()).isEmpty()) {
            checked.error(Finding.SYNTAX, checked.lineOf(trigger), RequestCheck.unknownKind(enemy.kind()));
        } else if (part instanceof Condition.Reaches reaches
                && !hq.side().formationIds().contains(reaches.who())
                && hq.roster().named(reaches.who()).isEmpty()) {
            checked.error(BaseRule.OPSHEET, trigger, new UnknownNames(hq).unknown(reaches.who()));
        } else if (part instanceof Condition.LossesOver losses) {
            checkCompany(trigger, losses.company());
        } else if (part instanceof Condition.UnderFire underFire) {
            checkCompany(trigger, underFire.company());
        }
    }

    private void checkCompany(Clause.Trigger trigger, String company) {
        if (!company.isEmpty() && hq.roster().named(company).isEmpty()) {
            checked.error(BaseRule.OPSHEET, trigger, new UnknownNames(hq).unknown(company));
        }
    }

    private void checkAction(Clause.Trigger trigger, Action action) {
        if (action instanceof Action.Hold hold
                && hold.turns() == 0
                && !trigger.condition().mustEnd()) {
            checked.warn(BaseRule.OPSHEET, trigger, CommonMessages.say("condition.endless-hold"));
        } else if (action instanceof Action.TakeAlternate && sheet.alternate().isEmpty()) {
            checked.error(BaseRule.OPSHEET, trigger, say("condition.no-alternate"));
        } else if (action instanceof Action.CommitReserve
                && sheet.all(Clause.Reserve.class).isEmpty()) {
            checked.error(BaseRule.OPSHEET, trigger, say("condition.no-reserve"));
        } else if (action instanceof Action.TakeTask && trigger.company().isEmpty()) {
            checked.error(Finding.SYNTAX, checked.lineOf(trigger), say("condition.whose-task"));
        } else if (action.equals(new Action.TakeTask(List.of(), List.of(), Area.NONE))) {
            checked.error(Finding.SYNTAX, checked.lineOf(trigger), say("opsheet.empty-task"));
        } else if (action instanceof Action.Strike
                && trigger.condition().sightings(part -> true).findAny().isEmpty()) {
            checked.error(BaseRule.OPSHEET, trigger, say("condition.no-enemy"));
        } else if (action instanceof Action.ChangePolicy change) {
            checkPolicy(trigger, change.policy());
        } else if (action instanceof Action.Hide && !hq.rules().sighting().canHide()) {
            checked.warn(HouseRule.HIDDEN_TOWN, trigger, say("condition.no-hiding"));
        }
    }
}
