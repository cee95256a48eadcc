package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.ConditionQueries;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionMorale;
import java.time.LocalTime;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers one opsheet’s conditions from what its side knows. An opsheet’s name means the formation’s own, if it has such. */
record SectionConditionAnswers(
        SkirmishKnowledge side, List<EnemyInSight> foes, StandingOpsheet<SectionConduct> sheet, OpsheetMemory memory)
        implements ConditionQueries {

    @Override
    public boolean hasReachedTurn(int turn) {
        return side.turn() >= turn;
    }

    @Override
    public boolean hasReachedTime(LocalTime time) {
        return side.ground().timetable().hasReached(time, side.turn());
    }

    /** A skirmish has no requests, and the check refuses a line that asks after one. */
    @Override
    public boolean isSettled(String request, boolean granted) {
        return false;
    }

    /** A section that has a man in the area counts with all of its men who are seen. */
    @Override
    public boolean seesEnemy(Condition.EnemyIn enemy) {
        List<String> there = foes.stream()
                .filter(foe -> foe.hexes().overlaps(enemy.area()))
                .map(EnemyInSight::contact)
                .toList();
        return side.contacts().stream()
                        .filter(contact -> there.contains(contact.id())
                                && (enemy.kind().isEmpty() || enemy.kind().equals(contact.kind())))
                        .mapToInt(Contact::strength)
                        .sum()
                > enemy.over();
    }

    /** A section that is not under this opsheet counts from the start of the battle. */
    @Override
    public boolean hasLostOver(String section, int percent) {
        List<Section> meant = among(section.isEmpty() ? memory.startingMen().keySet() : Set.of(section))
                .toList();
        int atFirst = meant.stream()
                .mapToInt(each ->
                        memory.startingMen().getOrDefault(each.id(), each.men().size()))
                .sum();
        int left = meant.stream()
                .mapToInt(each -> each.men().size() - each.losses())
                .sum();
        return 100 * (atFirst - left) > percent * atFirst;
    }

    @Override
    public boolean isUnderFire(String section) {
        return among(section.isEmpty() ? sheet.units() : List.of(section))
                .anyMatch(each -> !each.isLost()
                        && side.conditions().firedOn().getOrDefault(each.id(), Integer.MIN_VALUE) >= side.turn() - 1);
    }

    @Override
    public boolean hasTakenObjective() {
        Area objective = sheet.goal();
        return among(sheet.units())
                        .anyMatch(each -> each.isOnField()
                                && !isBroken(each)
                                && each.hexes().stream().anyMatch(objective::contains))
                && !seesEnemy(new Condition.EnemyIn("", 0, objective));
    }

    @Override
    public boolean isActive(String opsheet) {
        return named(opsheet).anyMatch(other -> !isSpent(other));
    }

    @Override
    public boolean hasFailed(String opsheet) {
        return named(opsheet).anyMatch(this::isSpent);
    }

    private Stream<OpsheetMemory> named(String opsheet) {
        List<OpsheetMemory> all = side.conditions().memories().stream()
                .filter(other -> other.name().equals(opsheet))
                .toList();
        Predicate<OpsheetMemory> isOwn = other -> other.formation().equals(sheet.formation());
        return all.stream().anyMatch(isOwn) ? all.stream().filter(isOwn) : all.stream();
    }

    private boolean isSpent(OpsheetMemory other) {
        return among(other.startingMen().keySet()).allMatch(SectionConditionAnswers::isBroken);
    }

    private static boolean isBroken(Section section) {
        return section.isLost() || section.nerve() == SectionMorale.FALLING_BACK;
    }

    @Override
    public boolean hasEntered(Condition.Reaches reaches) {
        return memory.reached().contains(reaches);
    }

    @Override
    public int turnsRunning(Condition condition) {
        return memory.turnsRunning(condition, side.turn());
    }

    private Stream<Section> among(Collection<String> ids) {
        return side.sections().stream().filter(section -> ids.contains(section.id()));
    }
}
