package fieldpost.web.commander;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.fog.Scene;
import fieldpost.fog.Strength;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.render.Cloud;
import fieldpost.render.Histogram;
import fieldpost.simulation.Prospects;
import fieldpost.simulation.RehearsalTally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A rehearsal's result as its page shows it.
 *
 * @param turn the one on the map
 */
record Outcome(Prospects prospects, HexMap map, Strength strength, int turn) {
    public List<Cloud> clouds() {
        List<Scene.Company> companies = prospects.companies();
        return companies.stream()
                .map(company -> new Cloud(
                        company.id(),
                        company.name(),
                        Cloud.colourOf(companies.indexOf(company)),
                        prospects.whereabouts(company, turn)))
                .filter(cloud -> !cloud.shares().isEmpty())
                .toList();
    }

    /** Those that are lost in every run, or have yet to arrive. */
    public String absent() {
        List<String> names = prospects.companies().stream()
                .filter(company -> prospects.whereabouts(company, turn).isEmpty())
                .map(Scene.Company::name)
                .toList();
        return String.join(", ", names);
    }

    /** Everywhere that they are likely to pass, so that the map need not move from turn to turn. */
    List<Hex> extent() {
        return prospects.tally().presences().stream()
                .filter(count -> 4 * count.runs() >= prospects.tally().runs())
                .map(count -> count.what().hex())
                .toList();
    }

    /** By opsheet and objective. */
    public Map<String, List<Prospects.Chance<RehearsalTally.Mission>>> arrivals() {
        return prospects.arrivals().stream()
                .collect(groupingBy(
                        arrival ->
                                arrival.what().opsheet() + ": " + arrival.what().objective(),
                        LinkedHashMap::new,
                        toList()));
    }

    public String lossChart() {
        return Histogram.of(prospects.losses().runs(), strength.many() + " lost, and the share of runs");
    }

    public String range(Prospects.Distribution spread) {
        return spread.least() == spread.most()
                ? Integer.toString(spread.least())
                : spread.least() + "–" + spread.most();
    }
}
