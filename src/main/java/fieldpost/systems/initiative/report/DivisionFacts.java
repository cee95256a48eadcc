package fieldpost.systems.initiative.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.initiative.rules.Arm;
import java.util.List;

/** What a report sums up of a division and its brigades. */
public interface DivisionFacts {
    record Cost(int ours, int theirs) implements Fact {}

    record Points(int won, int given) implements Fact {}

    record HoldsInitiative(boolean isOurs, int ours, int cycles) implements Fact {}

    record StandsOf(int stands, String battalion) implements Fact {}

    record SeenToFall(List<StandsOf> losses) implements Fact {}

    record InRallyZone(List<StandsOf> waiting) implements Fact {}

    record Expected(List<Due> battalions) implements Fact {}

    /** The {@code name} is empty if it has none but its id. */
    record Due(String name, String id, Hex hex, int turn) implements Fact {}

    record MakeUp(List<Companies> companies, int chance) implements Fact {}

    record Companies(Arm arm, int companies, boolean isFirst) implements Fact {}

    record BreakthroughScores(String area, int points) implements Fact {}

    record DeedsScore(int hit, int combat, int rally) implements Fact {}

    record Idle(List<String> battalions) implements Fact {}

    record NotRallying(List<String> battalions) implements Fact {}

    record ArrivingIdle(List<String> battalions) implements Fact {}
}
