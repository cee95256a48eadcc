package fieldpost.web.campaign;

import fieldpost.engine.Entry;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A campaign as it is put together in the form: a row of scenarios, with no events. */
public record Row(String title, String heroes, List<Place> places) {
    private static final int PLACES = 10;
    static final Row EMPTY = of(Map.of("heroes", "2"));

    /** The scenario is a bundled one's name, the id of one of the referee's own, or empty. */
    public record Place(int number, String scenario, boolean swapped) {}

    static Row of(Map<String, String> form) {
        return new Row(
                form.getOrDefault("title", ""),
                form.getOrDefault("heroes", ""),
                IntStream.rangeClosed(1, PLACES)
                        .mapToObj(number -> new Place(
                                number,
                                form.getOrDefault("scenario-" + number, ""),
                                form.containsKey("swap-" + number)))
                        .toList());
    }

    /** The file that says the same. */
    Entry file() {
        List<Entry> scenarios = places.stream()
                .filter(place -> !place.scenario().isBlank())
                .map(place -> Entry.ofKeys(
                        "scenarios",
                        List.of(
                                Entry.ofText("scenario", place.scenario()),
                                Entry.ofText("swap-sides", String.valueOf(place.swapped())))))
                .toList();
        return Entry.ofKeys(
                "the campaign",
                List.of(
                        Entry.ofText("format", "1"),
                        Entry.ofText("title", title.replace('\0', ' ')),
                        Entry.ofText("heroes", heroes),
                        Entry.ofList("scenarios", scenarios)));
    }
}
