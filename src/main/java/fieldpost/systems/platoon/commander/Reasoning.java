package fieldpost.systems.platoon.commander;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.commander.Intention.Stance;
import fieldpost.systems.platoon.commander.Intention.Why;
import java.util.List;

/** What the computer commander can say of its own thinking. */
final class Reasoning {

    private Reasoning() {}

    /** So many steps, guns or vehicles. */
    record EnemyCount(String kind, int count) implements Fact {}

    record Belief(String place, Prospect.Tenure tenure, List<EnemyCount> seen, boolean suspectsMore) implements Fact {}

    /** The troops are left out when they are all that the seat has; the place, for a reserve. */
    record Intent(Stance stance, String place, List<Words> troops, boolean isTheRest, Why why) implements Fact {}

    record MainEffort(String place, int percent, String rejected) implements Fact {}

    record MissionFor(String formation, Mission.Task task, List<String> places) implements Fact {}

    record MissionsGiven(List<MissionFor> missions) implements Fact {}

    record LightCalled(Hex hex) implements Fact {}

    record GunsCalled(int batteries, List<Hex> hexes) implements Fact {}

    record StrikeCalled(int sorties, Hex hex) implements Fact {}

    record PatrolCalled(int sorties, String place) implements Fact {}

    record MinesPlaced(List<String> places) implements Fact {}

    record AgreedWith(List<String> formations) implements Fact {}

    record FearOfApproach(List<EnemyCount> seen, Hex hex, String place) implements Fact {}

    record FearOfOdds(String place) implements Fact {}

    record FearOfLosses(String place) implements Fact {}

    record FearOfTime(String place, int turns) implements Fact {}

    record FearOfDefile(Hex hex, String place) implements Fact {}

    enum Remark implements Fact {
        STANDING_PAT,
        NO_TROOPS,
        NOTHING_WITHIN_REACH,
        FEAR_OF_THE_UNSEEN
    }
}
