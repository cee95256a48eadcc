package fieldpost.systems.platoon.umpire;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.Event;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;

/** Who holds the objectives, and who has won. */
record Victory(Battlefield field) {
    void noteHolders() {
        for (Scenario.Objective objective : field.objectives()) {
            Place place = objective.place();
            List<Army> present = field.armies().stream()
                    .filter(army -> army.roster().onMap().stream()
                            .anyMatch(unit -> place.area().contains(unit.hex())))
                    .toList();
            if (present.size() == 1
                    && !present.get(0)
                            .id()
                            .equals(field.holders()
                                    .put(place.name(), present.get(0).id()))) {
                field.log(Event.of(
                                "objective",
                                present.get(0).id(),
                                present.get(0).hq().side().name() + " holds " + place.name() + ".")
                        .at(place.area().centre()));
            }
        }
    }

    GameResult result() {
        List<Army> ranked = field.armies().stream()
                .sorted(comparingInt(army -> -score(army)))
                .toList();
        Army best = ranked.get(0);
        boolean isDraw = score(best) == score(ranked.get(1));
        String verdict = isDraw
                ? "The battle is drawn."
                : "Victory goes to " + best.hq().side().name() + ".";
        String rule = field.objectives().isEmpty() ? "" : " A place counts for the last side that was alone in it.";
        return new GameResult(
                isDraw ? null : best.id(),
                verdict + ranked.stream().map(this::account).collect(joining()) + rule);
    }

    private List<Scenario.Objective> held(Army army) {
        return field.objectives().stream()
                .filter(objective ->
                        army.id().equals(field.holders().get(objective.place().name())))
                .toList();
    }

    private int score(Army army) {
        return held(army).stream().mapToInt(Scenario.Objective::points).sum()
                + field.theatre().figure(PlatoonNumber.STEP_LOST) * losses(field.enemyOf(army));
    }

    static int losses(Army army) {
        return army.roster().all().stream()
                .mapToInt(unit -> unit.kind().weight(Math.max(0, unit.badge().startingSteps() - unit.steps())))
                .sum();
    }

    private String account(Army army) {
        List<String> places =
                held(army).stream().map(objective -> objective.place().name()).toList();
        return " " + army.hq().side().name() + ": " + Names.count(score(army), "point") + ", for "
                + (places.isEmpty() ? "no objective" : Names.list(places, "and")) + "; "
                + Names.count(losses(army), "step") + " lost.";
    }
}
