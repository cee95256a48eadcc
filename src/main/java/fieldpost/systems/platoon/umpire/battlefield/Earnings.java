package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Exit;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The points that are won before the end, and cannot be lost again. Neither side is told of them until then. */
public final class Earnings {
    private final Battlefield field;
    private final List<BattleState.Earned> earned;

    Earnings(Battlefield field, List<BattleState.Earned> saved) {
        this.field = field;
        earned = new ArrayList<>(saved);
    }

    List<BattleState.Earned> save() {
        return List.copyOf(earned);
    }

    /** At the end of a turn, once the objectives have been claimed. The last turn's own are scored with the result. */
    public void collect() {
        boolean isLast = field.turn() == field.theatre().timetable().turns();
        for (Army army : field.armies()) {
            for (Objective objective : field.theatre().objectives()) {
                int points = (field.turn() <= objective.by() ? objective.eachTurn() : 0)
                        + (field.turn() == objective.by() && !isLast ? objective.points() : 0);
                if (points > 0 && field.holders().holds(army.id(), objective.place())) {
                    earned.add(
                            new BattleState.Earned(army.id(), objective.place().name(), points));
                    field.log(field.event(
                                    "score.earned",
                                    army,
                                    army.name(),
                                    objective.place().name(),
                                    points)
                            .at(objective.place().area().centre()));
                }
            }
        }
    }

    boolean isSettled(Objective objective) {
        return objective.by() <= field.turn()
                && objective.by() < field.theatre().timetable().turns();
    }

    /** By what they were for. */
    public Map<Words, Integer> of(Army army) {
        Map<Words, Integer> points = new LinkedHashMap<>();
        earned.stream()
                .filter(each -> each.side().equals(army.id()))
                .forEach(each -> points.merge(field.words("score.held", each.place()), each.points(), Integer::sum));
        int forExits = army.roster().where(Unit::hasLeft).stream()
                .mapToInt(unit -> unit.steps() * worthOfExit(army, unit.hex()))
                .sum();
        if (forExits > 0) {
            points.put(field.words("score.exits"), forExits);
        }
        return points;
    }

    private int worthOfExit(Army army, Hex hex) {
        return field.theatre().exits().stream()
                .filter(exit ->
                        exit.side() == army.hq().side().number() && exit.hexes().contains(hex))
                .mapToInt(Exit::points)
                .max()
                .orElse(0);
    }
}
