package fieldpost.systems.common.umpire;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import java.util.List;
import java.util.stream.Stream;

/**
 * A side's points at the end of a game.
 *
 * @param sources how they came about, such as "5 for Glitz"
 */
public record Score(String side, String name, int points, List<String> sources) {
    /** For the objectives that it holds. */
    public static Score of(Scenario.Side side, List<Scenario.Objective> held) {
        Score score = new Score(side.id(), side.name(), 0, List.of());
        for (Scenario.Objective objective : held) {
            score = score.plus(objective.points(), objective.place().name());
        }
        return score;
    }

    public Score plus(int more, String what) {
        return more == 0
                ? this
                : new Score(
                        side,
                        name,
                        points + more,
                        Stream.concat(sources.stream(), Stream.of(more + " for " + what))
                                .toList());
    }

    /** The higher score wins. */
    public GameResult against(Score other) {
        if (other.points > points) {
            return other.against(this);
        }
        boolean isDraw = points == other.points;
        return new GameResult(
                isDraw ? null : side,
                (isDraw ? "The battle is drawn. " : "Victory goes to " + name + ". ") + account() + " "
                        + other.account());
    }

    private String account() {
        return name + ": " + Names.count(points, "point")
                + (sources.isEmpty() ? "." : " (" + Names.list(sources, "and") + ").");
    }
}
