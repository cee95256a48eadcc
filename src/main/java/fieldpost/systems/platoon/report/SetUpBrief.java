package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.common.staff.CommonFacts.MayDeploy;
import fieldpost.systems.platoon.report.OutlookFacts.MayPlaceMines;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What commanders are told of their set-up areas and mines, until turn 0 has been played. */
record SetUpBrief(Headquarters hq) {
    private Stream<String> formations() {
        return hq.side().formationIds().stream()
                .filter(formation -> hq.turn() == 0 && !areaOf(formation).isEmpty());
    }

    private Area areaOf(String formation) {
        return hq.side().setUp().areaOf(formation);
    }

    List<MapMark> marks() {
        return formations()
                .map(formation -> hq.side().setUp().mark(formation, hq.side().nameOf(formation)))
                .toList();
    }

    List<News> lines() {
        return Stream.concat(
                        formations()
                                .flatMap(formation -> line(formation).stream()
                                        .map(fact -> News.of(Observation.Topic.DECISION, formation, fact))),
                        mines().stream())
                .toList();
    }

    private Optional<News> mines() {
        Fact offer =
                new MayPlaceMines(hq.mines().toPlace(), hq.map().label(hq.side().base()));
        return hq.turn() == 0 && hq.mines().toPlace() > 0
                ? Optional.of(News.of(Observation.Topic.DECISION, "", offer))
                : Optional.empty();
    }

    private Optional<Fact> line(String formation) {
        List<Unit> free = hq.roster().of(formation, hq.side()::isFree);
        List<Unit> due = free.stream().filter(Unit::isDue).toList();
        return free.stream()
                .findFirst()
                .map(first -> new MayDeploy(
                        hq.theatre().grid().label(areaOf(formation)),
                        first.id(),
                        hq.map().label(first.hex()),
                        hq.namesOf(due)));
    }
}
