package fieldpost.server.campaign;

import fieldpost.engine.scenario.ScenarioEntry;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A campaign as it is put together in the form: a row of scenarios, with no events. */
public record CampaignForm(String title, String heroes, List<Place> places) {
    private static final int PLACES = 10;
    static final CampaignForm EMPTY = of(Map.of("heroes", "2"));

    /** The scenario is a bundled one's name, the id of one of the referee's own, or empty. */
    public record Place(int number, String scenario, boolean swapped) {}

    static CampaignForm of(Map<String, String> form) {
        return new CampaignForm(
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
    ScenarioEntry file() {
        List<ScenarioEntry> scenarios = places.stream()
                .filter(place -> !place.scenario().isBlank())
                .map(place -> ScenarioEntry.ofKeys(
                        "scenarios",
                        List.of(
                                ScenarioEntry.ofText("scenario", place.scenario()),
                                ScenarioEntry.ofText("swap-sides", String.valueOf(place.swapped())))))
                .toList();
        return ScenarioEntry.ofKeys(
                "the campaign",
                List.of(
                        ScenarioEntry.ofText("format", "1"),
                        ScenarioEntry.ofText("title", title.replace('\0', ' ')),
                        ScenarioEntry.ofText("heroes", heroes),
                        ScenarioEntry.ofList("scenarios", scenarios)));
    }
}
