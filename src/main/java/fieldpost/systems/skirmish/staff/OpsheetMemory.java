package fieldpost.systems.skirmish.staff;

import fieldpost.engine.orders.Condition;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ConditionRun;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionTrigger;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the conditions of one opsheet remember.
 *
 * @param startingMen by section, what its losses under the opsheet are counted from
 * @param uses of the lines that have fired or held, oldest first
 * @param reached those of its conditions’ areas that have been entered
 */
public record OpsheetMemory(
        String formation,
        String name,
        SortedMap<String, Integer> startingMen,
        List<Use> uses,
        List<ConditionRun> runs,
        List<Condition.Reaches> reached) {

    /**
     * A line that has fired or held.
     *
     * @param turns in how many it has
     * @param last the latest of them
     * @param stands whether the sections still act on it
     */
    public record Use(SectionTrigger trigger, int turns, int last, boolean stands) {

        Use standingIf(boolean still) {
            return new Use(trigger, turns, last, stands && still);
        }
    }

    static OpsheetMemory blank(StandingOpsheet<?> sheet) {
        return new OpsheetMemory(sheet.formation(), sheet.name(), new TreeMap<>(), List.of(), List.of(), List.of());
    }

    boolean isOf(StandingOpsheet<?> sheet) {
        return formation.equals(sheet.formation()) && name.equals(sheet.name());
    }

    public Optional<Use> useOf(SectionTrigger trigger) {
        return uses.stream()
                .filter(use -> use.trigger().meansTheSameAs(trigger))
                .findFirst();
    }

    Optional<ConditionRun> runOf(Condition condition) {
        return runs.stream().filter(run -> run.condition().equals(condition)).findFirst();
    }

    int turnsRunning(Condition condition, int turn) {
        return runOf(condition).map(run -> run.lengthIn(turn)).orElse(0);
    }

    /**
     * For the opsheet as a turn’s orders leave it. A line that they repeat stays spent, and what it set off stands unless
     * they change that very thing. Sections that join or leave are no gain or loss.
     */
    OpsheetMemory following(
            StandingOpsheet<SectionConduct> old, StandingOpsheet<SectionConduct> sheet, List<Section> sections) {
        SortedMap<String, Integer> men = new TreeMap<>();
        for (Section section : sections) {
            if (sheet.units().contains(section.id()) || (section.isLost() && startingMen.containsKey(section.id()))) {
                men.put(
                        section.id(),
                        startingMen.getOrDefault(section.id(), section.men().size() - section.losses()));
            }
        }
        List<SectionTrigger> lines = sheet.terms().triggers();
        List<Condition> asked =
                lines.stream().flatMap(line -> line.condition().nodes()).toList();
        return new OpsheetMemory(
                formation,
                name,
                men,
                uses.stream()
                        .filter(use -> lines.stream().anyMatch(use.trigger()::meansTheSameAs))
                        .map(use -> use.standingIf(!use.trigger().response().isOverruled(old, sheet)))
                        .toList(),
                runs.stream().filter(run -> asked.contains(run.condition())).toList(),
                reached.stream().filter(asked::contains).toList());
    }

    OpsheetMemory with(Use use) {
        List<Use> all = Stream.concat(
                        uses.stream().filter(other -> !other.trigger().meansTheSameAs(use.trigger())), Stream.of(use))
                .toList();
        return new OpsheetMemory(formation, name, startingMen, all, runs, reached);
    }

    OpsheetMemory counting(Condition condition, boolean holds, int turn) {
        List<ConditionRun> all = Stream.concat(
                        runs.stream().filter(run -> !run.condition().equals(condition)),
                        Stream.ofNullable(ConditionRun.after(runOf(condition).orElse(null), condition, holds, turn)))
                .toList();
        return new OpsheetMemory(formation, name, startingMen, uses, all, reached);
    }

    OpsheetMemory reaching(Condition.Reaches area) {
        List<Condition.Reaches> all =
                Stream.concat(reached.stream(), Stream.of(area)).distinct().toList();
        return new OpsheetMemory(formation, name, startingMen, uses, runs, all);
    }
}
