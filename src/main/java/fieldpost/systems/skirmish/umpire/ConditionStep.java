package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionResponse;
import fieldpost.systems.skirmish.rules.SectionTrigger;
import fieldpost.systems.skirmish.staff.ConditionReading;

/** Has both staffs read their conditions, as they do whenever something may have changed, and tells what fires. */
record ConditionStep(SkirmishBattlefield field) {

    void play() {
        field.armies().forEach(this::read);
    }

    private void read(SkirmishArmy army) {
        if (army.book.sheets().stream()
                .anyMatch(sheet -> !sheet.terms().triggers().isEmpty())) {
            ConditionReading reading = new ConditionReading(field.knowledge(army), field.foes(army), army.trodden);
            army.conditions = reading.book();
            reading.firings().forEach(firing -> tell(army, firing));
        }
        army.trodden.clear();
    }

    private void tell(SkirmishArmy army, ConditionReading.Firing firing) {
        StandingOpsheet<SectionConduct> sheet = firing.sheet();
        SectionTrigger trigger = firing.trigger();
        Fact fact = new TriggerFired(sheet.name(), trigger.text(), trigger.response() instanceof SectionResponse.Hold);
        army.journal.tell(Observation.Topic.PLANS, sheet.formation(), fact);
        if (firing.isNew()) {
            field.log(Event.of(Event.CONDITION, army.id(), fact)
                    .by(sheet.units().stream().filter(trigger::concerns).toList()));
        }
    }

    private record TriggerFired(String opsheet, String text, boolean holds) implements Fact {}
}
