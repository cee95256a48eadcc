package fieldpost.systems.common.staff;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import java.util.List;

/** What any system may tell. */
public interface CommonFacts {
    record Orientation(String text, Fact victory) implements Fact {}

    record InEffect(int since) implements Fact {}

    record OwnMission(MissionTask task) implements Fact {}

    record SideMissions(List<MissionOf> missions) implements Fact {}

    record MissionOf(String formation, MissionTask task) implements Fact {}

    record MissionTask(Mission.Task task, List<String> ground) implements Fact {
        public static MissionTask of(Mission mission, HexMap map) {
            return new MissionTask(mission.task(), map.namesOf(mission.area()));
        }
    }

    record ObjectivesScore(List<ObjectiveWorth> objectives) implements Fact {
        public static ObjectivesScore of(List<Objective> objectives) {
            return new ObjectivesScore(objectives.stream()
                    .map(each -> new ObjectiveWorth(each.place().name(), each.points()))
                    .toList());
        }
    }

    record ObjectiveWorth(String place, int points) implements Fact {}

    record MayDeploy(String area, String unit, String hex, List<Words> due) implements Fact {}

    record LossesScore(int points, Words unit) implements Fact {}
}
