package fieldpost.systems.common.report;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.staff.CommonFacts.MissionOf;
import fieldpost.systems.common.staff.CommonFacts.MissionTask;
import fieldpost.systems.common.staff.CommonFacts.OwnMission;
import fieldpost.systems.common.staff.CommonFacts.SideMissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The missions that stand, in the scenario's order of formations. */
record MissionNews(ReportHeading heading, HexMap map, Map<String, Mission> missions) {
    /** A line to each formation that has one. */
    List<News> toFormations() {
        return standing()
                .map(formation -> News.of(Topic.PLANS, formation.id(), new OwnMission(taskOf(formation))))
                .toList();
    }

    /** All in one line, for the overall commander. */
    News summary() {
        List<MissionOf> all = standing()
                .map(formation -> new MissionOf(formation.name(), taskOf(formation)))
                .toList();
        return News.paragraph(Topic.PLANS, "", all.isEmpty() ? null : new SideMissions(all));
    }

    private Stream<ReportHeading.Formation> standing() {
        return heading.formations().stream().filter(formation -> missions.containsKey(formation.id()));
    }

    private MissionTask taskOf(ReportHeading.Formation formation) {
        return MissionTask.of(Objects.requireNonNull(missions.get(formation.id())), map);
    }
}
