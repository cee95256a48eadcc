package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import fieldpost.systems.platoon.staff.OpsheetRipening;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Plans;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;

/** Rolls for one side's waiting opsheets and amendments. */
record OpsheetDelay(Battlefield field, Army army) {
    void ripen() {
        Plans plans = army.hq().plans();
        plans.withAmendments(plan -> plan.status() == Plan.Status.WAITING).forEach(this::roll);
        plans.putIntoEffect();
    }

    private void roll(Plan plan) {
        OpsheetRipening ripening = new OpsheetRipening(army.hq(), plan);
        plan.gain(ripening.gainIn(field.turn()));
        int die = field.dice().roll(army.key("opsheet-delay", plan.formation() + " " + plan.name(), ""), 6);
        List<Modifier> modifiers = ripening.modifiers();
        boolean ripe = plan.weight() + die + Modifier.sum(modifiers) >= ripening.need();
        if (ripe) {
            plan.ripen();
        }
        Working working = Working.under(BaseRule.OPSHEET_DELAY)
                .given(field.words("Weight"), plan.weight())
                .given(field.words("Needed"), ripening.need())
                .modifiedBy(modifiers)
                .rolling(List.of(die))
                .giving(field.words("ripe", ripe));
        if (ripening.friction() > 0) {
            working = working.given(field.words("ForOverstretch"), ripening.friction());
        }
        boolean amends = army.hq().plans().amendments().subjectOf(plan).isPresent();
        Change ofOpsheet = ripe ? Change.RIPE : Change.UNRIPE;
        Change ofAmendment = ripe ? Change.AMENDMENT_RIPE : Change.AMENDMENT_UNRIPE;
        Fact news = new OpsheetChanged(plan.name(), amends ? ofAmendment : ofOpsheet);
        field.log(Event.of("opsheet-delay", army.id(), news).explainedBy(working));
        if (!ripe || (!amends && !plan.isWanted())) {
            army.journal().tell(Observation.Topic.PLANS, plan.formation(), news, working);
        }
    }
}
