package fieldpost.systems.common.umpire;

import static fieldpost.systems.common.rules.CommonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.FieldedArmy;
import java.util.List;
import java.util.stream.Stream;

/**
 * A side's points at the end of a game.
 *
 * @param sources how they came about, such as "5 for Glitz"
 */
public record Score(String side, String name, int points, List<Words> sources) {
    /** For the objectives that it holds. */
    static Score of(FieldedArmy side, List<Objective> held) {
        Score score = new Score(side.id(), side.name(), 0, List.of());
        for (Objective objective : held) {
            score = score.plus(
                    objective.points(), Words.verbatim(objective.place().name()));
        }
        return score;
    }

    public Score plus(int more, Words what) {
        return more == 0
                ? this
                : new Score(
                        side,
                        name,
                        points + more,
                        Stream.concat(sources.stream(), Stream.of(say("result.source", more, what)))
                                .toList());
    }

    Words account() {
        return say("result.score", name, Names.count(points, "point"), sources.size(), Names.list(sources, "and"));
    }
}
