package fieldpost.systems.common.report;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.StandingOrder;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.staff.CommonFacts;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A side's missions, as the orders page of any system lists them. */
public final class StandingMissions {
    private StandingMissions() {}

    public static List<StandingOrder> of(
            Map<String, Mission> missions, List<ReportHeading.Formation> formations, HexMap map) {
        return formations.stream()
                .flatMap(formation -> Stream.ofNullable(missions.get(formation.id()))
                        .map(mission -> new StandingOrder(
                                StandingOrder.Kind.MISSION,
                                List.of(formation.id()),
                                Words.of(
                                        new CommonFacts.MissionOf(
                                                formation.name(), CommonFacts.MissionTask.of(mission, map)),
                                        map))))
                .toList();
    }
}
