package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.report.StoryFacts.OtherUnits;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each company's turn, in a few sentences. */
record CompanyStories(Headquarters hq) {
    private record Company(String formation, String id) {}

    List<News> all() {
        Map<Company, List<Unit>> companies = hq
                .roster()
                .where(unit -> unit.isOnMap()
                        || hq.journal().losses(unit) > 0
                        || hq.journal().did(unit, SideJournal.Deed.LEFT))
                .stream()
                .collect(groupingBy(
                        unit -> new Company(unit.formation(), unit.company()), LinkedHashMap::new, toList()));
        List<News> stories = new ArrayList<>();
        companies.forEach((company, units) -> {
            CompanyStory story = new CompanyStory(hq, units, !company.id().isEmpty() || units.size() == 1);
            Fact subject = !company.id().isEmpty()
                    ? hq.side().nameOfCompany(company.id())
                    : units.size() == 1 ? Words.verbatim(units.get(0).toString()) : new OtherUnits();
            stories.add(
                    new News(Observation.Topic.STORY, company.formation(), subject, story.tell(), story.workings()));
        });
        return stories;
    }
}
