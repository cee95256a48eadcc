package fieldpost.systems.platoon.umpire;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.BattleFacts.MoraleChanged;
import fieldpost.systems.platoon.staff.BattleFacts.ObserverReplaced;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.stream.IntStream;

/** One side's clean-up: digging, formation morale, and observers to be replaced. */
record Recovery(Battlefield field, Army army) {
    /** Three hours. */
    private static final int LEAST_TURNS_TO_REPLACE = 9;

    void recover() {
        for (Unit unit : army.roster().onMap()) {
            if (unit.finishesDigging(field.turn(), field.theatre().number(PlatoonNumber.TURNS_TO_DIG_IN))) {
                army.journal().note(unit, SideJournal.Deed.DUG_IN);
            }
        }
        army.hq().side().formationIds().forEach(this::settleMorale);
        if (field.rules().support().needsObservers()) {
            for (Battery battery : army.hq().requests().batteries()) {
                // Read afresh, as one replacement serves every battery that shared the observer.
                army.roster().find(observerOf(battery)).filter(Unit::isLost).ifPresent(this::replace);
            }
        }
    }

    private String observerOf(Battery battery) {
        return Items.first(army.hq().requests().batteries(), each -> each.id().equals(battery.id()))
                .map(Battery::observer)
                .orElse("");
    }

    private void settleMorale(String formation) {
        int before = army.roster().moraleOf(formation);
        int lost = Items.sum(
                army.roster().of(formation, unit -> true),
                unit -> unit.kind().weight(army.journal().losses(unit)));
        int worse = lost / field.theatre().number(PlatoonNumber.HEAVY_LOSSES);
        Working working = Working.under(BaseRule.MORALE)
                .given(field.words("FormationMorale"), before)
                .given(field.words("StepsLostThisTurn"), lost);
        int after = Math.min(field.theatre().number(PlatoonNumber.WORST_FORMATION_MORALE), before + worse);
        if (worse == 0 && before > 0) {
            int die = field.dice().roll(army.key("formation-morale", formation, ""), 6);
            working = working.rolling(List.of(die));
            after -= die >= field.theatre().number(PlatoonNumber.FORMATION_RECOVERY) ? 1 : 0;
        }
        if (after != before) {
            army.roster().setMorale(formation, after);
            String name = army.hq().side().nameOf(formation);
            Fact news = new MoraleChanged(after > before, after);
            working = working.giving(Integer.toString(after));
            field.log(field.event("formation-morale", army, name, news).explainedBy(working));
            army.journal()
                    .tell(
                            after > before ? Observation.Topic.HEADLINE : Observation.Topic.PLANS,
                            formation,
                            news,
                            working);
        }
    }

    private void replace(Unit lost) {
        int arrives =
                field.turn() + LEAST_TURNS_TO_REPLACE + field.dice().roll(army.key("observer", lost.id(), ""), 6) - 1;
        String id = IntStream.iterate(2, n -> n + 1)
                .mapToObj(n -> lost.id() + "-" + n)
                .filter(each -> army.roster().find(each).isEmpty())
                .findFirst()
                .orElseThrow();
        Unit.Badge badge = new Unit.Badge(
                id,
                id,
                lost.badge().type(),
                lost.company(),
                lost.badge().recon(),
                lost.type().steps());
        army.roster()
                .add(SavedUnit.fresh(
                        badge,
                        lost.formation(),
                        arrives,
                        army.hq().side().base(),
                        lost.type().steps(),
                        UnitMode.MOVE,
                        false,
                        false));
        army.hq().requests().batteries().stream()
                .filter(battery -> battery.observer().equals(lost.id()))
                .forEach(battery -> army.hq().requests().change(battery.id(), each -> each.observedBy(id)));
        army.journal()
                .tell(Observation.Topic.HEADLINE, lost.formation(), new ObserverReplaced(lost.toString(), id, arrives));
    }
}
