package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ConditionRun;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionResponse;
import fieldpost.systems.skirmish.rules.SectionTrigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One reading of a side’s conditions. None depends on what another sets off, so one pass is enough. */
public final class ConditionReading {

    /**
     * A line that has fired, or that holds for the first time in this turn.
     *
     * @param isNew false for a hold that goes on from the turn before
     */
    public record Firing(StandingOpsheet<SectionConduct> sheet, SectionTrigger trigger, boolean isNew) {}

    private final SkirmishKnowledge side;
    private final List<EnemyInSight> foes;
    private final Map<String, Area> trodden;
    private final List<Firing> firings = new ArrayList<>();
    private ConditionBook book;

    /** It is given, by section, the hexes that were passed through since the last reading. */
    public ConditionReading(SkirmishKnowledge side, List<EnemyInSight> foes, Map<String, Area> trodden) {
        this.side = side;
        this.foes = foes;
        this.trodden = trodden;
        book = side.conditions();
        side.book().sheets().forEach(this::read);
    }

    public ConditionBook book() {
        return book;
    }

    public List<Firing> firings() {
        return List.copyOf(firings);
    }

    private void read(StandingOpsheet<SectionConduct> sheet) {
        for (SectionTrigger trigger : sheet.terms().triggers()) {
            OpsheetMemory memory = broughtUpToDate(sheet, trigger.condition());
            // Sections that are yet to come act on a condition when they are there.
            boolean isMet = side.onField().stream()
                            .anyMatch(each -> sheet.units().contains(each.id()) && trigger.concerns(each.id()))
                    && trigger.condition().holdsIn(new SectionConditionAnswers(side, foes, sheet, memory));
            if (trigger.response() instanceof SectionResponse.Hold hold) {
                memory = hold(sheet, trigger, hold.turns(), isMet, memory);
            } else if (isMet && memory.useOf(trigger).isEmpty()) {
                memory = memory.with(new OpsheetMemory.Use(trigger, 1, side.turn(), true));
                firings.add(new Firing(sheet, trigger, true));
            }
            book = book.with(sheet, memory);
        }
    }

    private OpsheetMemory broughtUpToDate(StandingOpsheet<SectionConduct> sheet, Condition whole) {
        OpsheetMemory memory = book.of(sheet);
        for (Condition part : whole.parts().toList()) {
            if (part instanceof Condition.Reaches reaches && isEntered(reaches)) {
                memory = memory.reaching(reaches);
            }
        }
        for (Condition counted : ConditionRun.countedIn(whole)) {
            boolean holds = counted.holdsIn(new SectionConditionAnswers(side, foes, sheet, memory));
            memory = memory.counting(counted, holds, side.turn());
        }
        return memory;
    }

    private boolean isEntered(Condition.Reaches reaches) {
        return side.onField().stream()
                .filter(section -> section.answersTo(reaches.who()))
                .anyMatch(section -> section.hexes().stream().anyMatch(reaches.area()::contains)
                        || trodden.getOrDefault(section.id(), Area.NONE).overlaps(reaches.area()));
    }

    private OpsheetMemory hold(
            StandingOpsheet<SectionConduct> sheet,
            SectionTrigger trigger,
            int most,
            boolean isMet,
            OpsheetMemory memory) {
        OpsheetMemory.Use use = memory.useOf(trigger).orElse(new OpsheetMemory.Use(trigger, 0, -1, false));
        if (use.last() == side.turn()) {
            return memory.with(new OpsheetMemory.Use(trigger, use.turns(), use.last(), isMet));
        } else if (isMet && (most == 0 || use.turns() < most)) {
            firings.add(new Firing(sheet, trigger, use.last() < side.turn() - 1));
            return memory.with(new OpsheetMemory.Use(trigger, use.turns() + 1, side.turn(), true));
        }
        return use.stands() ? memory.with(use.standingIf(false)) : memory;
    }
}
