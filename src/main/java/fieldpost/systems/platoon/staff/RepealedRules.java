package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.OpsheetFacts.Lapse;
import fieldpost.systems.platoon.staff.OpsheetFacts.Repealed;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Ends what a side began under a rule that has since been switched off, and tells the commander whose it was. */
public record RepealedRules(Headquarters hq) {

    public void apply() {
        if (isOff(SupplementRule.PLANNED_BARRAGE)) {
            for (SupportRequests.Planned planned : hq.requests().barragesToCome()) {
                hq.requests().cancel(planned.formation(), planned.barrage().id());
                tell(planned.formation(), Lapse.BARRAGE, planned.barrage().id(), SupplementRule.PLANNED_BARRAGE);
            }
        }
        if (isOff(HouseRule.INTERDICTION)) {
            hq.requests()
                    .takeWatches()
                    .forEach(watch -> tell(
                            watch.seat().equals(hq.side().id()) ? "" : watch.seat(),
                            Lapse.INTERDICTION,
                            "",
                            HouseRule.INTERDICTION));
        }
        hq.roster().living().forEach(this::applyTo);
        if (!hq.rules().marching().canRide()) {
            endRiding();
        }
        if (!hq.rules().command().byCards()) {
            endWaiting();
        }
    }

    private void applyTo(Unit unit) {
        if (unit.isHidden() && isOff(HouseRule.HIDDEN_TOWN)) {
            unit.hide(false);
            tell(unit.formation(), Lapse.HIDING, unit.toString(), HouseRule.HIDDEN_TOWN);
        }
        UnitDuty duty = hq.plans().duty(unit);
        for (Instruction instruction : duty.instructions()) {
            ruleOf(instruction).filter(this::isOff).ifPresent(rule -> {
                duty.drop(instruction);
                tell(unit.formation(), Lapse.INSTRUCTION, unit.toString(), rule);
            });
        }
    }

    private void endRiding() {
        Predicate<Instruction> isToLoad = Instruction.Load.class::isInstance;
        for (String formation : hq.side().formationIds()) {
            List<Unit> riders = hq.roster()
                    .of(
                            formation,
                            unit -> (unit.vehicle().isPresent()
                                            || Items.any(hq.plans().duty(unit).instructions(), isToLoad))
                                    && !new Transport(hq).mayRide(unit));
            for (Unit rider : riders) {
                UnitDuty duty = hq.plans().duty(rider);
                duty.instructions().stream().filter(isToLoad).forEach(duty::drop);
                rider.getDown();
            }
            if (!riders.isEmpty()) {
                hq.journal().tell(Topic.HEADLINE, formation, new BattleFacts.RidingEnded(hq.namesOf(riders)));
            }
        }
    }

    private static Optional<Rule> ruleOf(Instruction instruction) {
        if (instruction instanceof Instruction.Aim aim) {
            return switch (aim.purpose()) {
                case SUPPRESS -> Optional.of(SupplementRule.SUPPRESSION_FIRE);
                case CHARGE, BREAK_IN, BOARD -> Optional.of(SupplementRule.POINTS_CLOSE_COMBAT);
                case FIRE, SMOKE, OVERRUN -> Optional.empty();
            };
        }
        return instruction.equals(new Instruction.Stance(Instruction.Change.HIDE))
                ? Optional.of(HouseRule.HIDDEN_TOWN)
                : Optional.empty();
    }

    /** What waited for a card, a roll or a delay that the game has no more goes ahead. */
    private void endWaiting() {
        CardHands cards = hq.cards();
        hq.plans()
                .withAmendments(plan -> plan.status() == Plan.Status.WAITING
                        && (!hq.rules().command().opsheetsWait() || cards.hasPassed(plan)))
                .forEach(Plan::ripen);
        for (Plan plan :
                hq.plans().where(each -> each.isActive() && cards.retreats().contains(each.number()))) {
            List<Unit> units = hq.plans().members(plan);
            hq.plans().failures().declare(plan, units, FailureCause.DECLARED);
        }
        cards.passed().clear();
        cards.retreats().clear();
    }

    private boolean isOff(Rule rule) {
        return !hq.rules().allowsStatementsOf().test(rule);
    }

    private void tell(String formation, Lapse lapse, String name, Rule rule) {
        hq.journal().tell(Topic.HEADLINE, formation, new Repealed(lapse, name, rule.key()));
    }
}
