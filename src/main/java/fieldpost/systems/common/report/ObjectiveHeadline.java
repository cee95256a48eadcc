package fieldpost.systems.common.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Who is in the objectives, as far as a side can see. */
public record ObjectiveHeadline(List<Place> objectives, List<Hex> own, List<Contact> contacts) {
    /** Empty if nobody is known to be in any. */
    public Optional<Observation> headline() {
        List<String> sentences = new ArrayList<>();
        named(true, false).ifPresent(places -> sentences.add("We are in " + places + "."));
        named(true, true).ifPresent(places -> sentences.add("Both sides are in " + places + "."));
        named(false, true).ifPresent(places -> sentences.add("The enemy is in " + places + "."));
        return sentences.isEmpty()
                ? Optional.empty()
                : Optional.of(Observation.of(Observation.Topic.HEADLINE, "", String.join(" ", sentences)));
    }

    private Optional<String> named(boolean ours, boolean theirs) {
        List<String> names = objectives.stream()
                .filter(place -> own.stream().anyMatch(place.area()::contains) == ours)
                .filter(place -> contacts.stream()
                                .anyMatch(
                                        enemy -> enemy.current() && place.area().contains(enemy.hex()))
                        == theirs)
                .map(Place::name)
                .toList();
        return names.isEmpty() ? Optional.empty() : Optional.of(Names.list(names, "and"));
    }
}
