package fieldpost.systems.common.report;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Gazetteer;
import fieldpost.engine.wording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every system's report says of the objectives, the fighting, the enemy and the side's own forces. */
interface ReportFacts {
    record GroundHeld(Verdict verdict, List<Holding> holdings) implements Fact {}

    enum Verdict {
        AHEAD,
        GAINING,
        LOSING,
        BEHIND,
        OPEN
    }

    record Holding(Holder holder, List<Worth> places) implements Fact {}

    enum Holder {
        WE,
        /** Both are there, and we look much the stronger. */
        MOSTLY_WE,
        BOTH,
        MOSTLY_ENEMY,
        ENEMY,
        NOBODY
    }

    record Worth(String place, int points) implements Fact {}

    record Untaken(Worth place, int turnsLeft, boolean isPlanned) implements Fact {}

    record Faced() implements Fact {}

    /** The {@code enemy} is empty if none was seen. */
    record Met(
            List<Fact> who,
            Combatant.Part part,
            Fact enemy,
            Combatant.Fortune fortune,
            @Nullable Fact where,
            @Nullable Words cost)
            implements Fact {}

    record Others(int others) implements Fact {}

    record Numbered(Words force, List<String> contacts) implements Fact {}

    record Capitalised(Fact words) implements Fact {}

    record OwnStory(Words who, Fact story) implements Fact {}

    record OnTheMove(List<Fact> who, Fact where) implements Fact {}

    record Quiet() implements Fact {}

    record EnemyGroup(Fact force, Novelty novelty, @Nullable Heading heading) implements Fact {}

    enum Novelty {
        NEW,
        GROWN,
        KNOWN
    }

    /** The {@code goal} is empty unless an objective lies that way. */
    record Heading(Gazetteer.Bearing bearing, String goal) implements Fact {}

    record ForceAt(Fact force, Fact where) implements Fact {}

    record NearestAt(Fact force, Fact where) implements Fact {}

    record LostFromSight(List<ForceAt> groups, int others) implements Fact {}

    record OldContacts(int newest, boolean orMore, List<ForceAt> groups, int others) implements Fact {}

    record Threat(Fact enemy, int hexes, Words nearest, boolean isClosing) implements Fact {}

    record Position(int left, int full, Detachment.Gait gait, Fact where, List<Fact> elsewhere) implements Fact {}

    record WipedOut() implements Fact {}

    record Battered(Words who, int left, Words full) implements Fact {}
}
