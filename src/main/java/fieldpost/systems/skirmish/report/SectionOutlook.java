package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.CommonFacts;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.List;
import java.util.stream.Stream;

/** What a side is shown of its set-up areas until turn 0 has been played, and of where its conditions may send it. */
record SectionOutlook(SkirmishKnowledge side) {

    /** One for each formation that has a section to deploy. */
    private Stream<Section> firstToDeploy() {
        return side.setup().seats().stream()
                .filter(seat -> side.turn() == 0)
                .flatMap(seat -> side.sections().stream()
                        .filter(each -> each.badge().formation().equals(seat.id())
                                && side.setup().isFree(each))
                        .limit(1));
    }

    List<MapMark> marks() {
        Stream<MapMark> areas = firstToDeploy()
                .map(section -> section.badge().formation())
                .map(formation ->
                        side.setup().setUp().mark(formation, side.setup().nameOf(formation)));
        return Stream.concat(areas, side.book().sheets().stream().flatMap(this::onCall))
                .toList();
    }

    private Stream<MapMark> onCall(StandingOpsheet<SectionConduct> sheet) {
        return sheet.terms().triggers().stream()
                .filter(trigger -> side.conditions().of(sheet).useOf(trigger).isEmpty())
                .map(trigger -> trigger.response().goal(side.setup().base()))
                .filter(goal -> !goal.isEmpty())
                .map(goal -> MapMark.over(MapMark.Kind.OBJECTIVE, sheet.formation(), sheet.name(), goal)
                        .pendingIf(true));
    }

    List<News> news() {
        return firstToDeploy().map(this::offer).toList();
    }

    private News offer(Section first) {
        HexMap map = side.ground().map();
        String formation = first.badge().formation();
        String area = map.grid().label(side.setup().setUp().areaOf(formation));
        return News.of(
                Observation.Topic.DECISION,
                formation,
                new CommonFacts.MayDeploy(area, first.id(), map.label(first.hex()), List.of()));
    }
}
