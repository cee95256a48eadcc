package fieldpost.systems.common.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesHeld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is in the objectives, as far as a side can see. */
public record ObjectiveHeadline(List<Place> objectives, List<Hex> own, List<Contact> contacts) {
    /** Empty if nobody is known to be in any. */
    public News headline() {
        return News.of(
                Observation.Topic.HEADLINE, "", Paragraph.of(held(true, false), held(true, true), held(false, true)));
    }

    private @Nullable Fact held(boolean ours, boolean theirs) {
        List<String> names = objectives.stream()
                .filter(place -> own.stream().anyMatch(place.area()::contains) == ours)
                .filter(place -> contacts.stream()
                                .anyMatch(
                                        enemy -> enemy.current() && place.area().contains(enemy.hex()))
                        == theirs)
                .map(Place::name)
                .toList();
        return names.isEmpty() ? null : new ObjectivesHeld(names, ours, theirs);
    }
}
