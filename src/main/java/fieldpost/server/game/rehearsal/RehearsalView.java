package fieldpost.server.game.rehearsal;

import static fieldpost.server.PageTexts.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.render.map.Histogram;
import fieldpost.render.map.LikelyHexes;
import fieldpost.simulation.rehearsal.RehearsalSummary;
import fieldpost.simulation.rehearsal.RehearsalTally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A rehearsal's result as its page shows it.
 *
 * @param turn the one on the map
 */
record RehearsalView(RehearsalSummary prospects, HexMap map, StrengthUnit strength, int turn) {
    public List<LikelyHexes> clouds() {
        List<RehearsalScene.Company> companies = prospects.companies();
        return companies.stream()
                .map(company -> new LikelyHexes(
                        company.id(),
                        company.name(),
                        LikelyHexes.colourOf(companies.indexOf(company)),
                        prospects.whereabouts(company, turn)))
                .filter(cloud -> !cloud.shares().isEmpty())
                .toList();
    }

    /** Those that are lost in every run, or have yet to arrive. */
    public String absent() {
        List<String> names = prospects.companies().stream()
                .filter(company -> prospects.whereabouts(company, turn).isEmpty())
                .map(RehearsalScene.Company::name)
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
    public Map<String, List<RehearsalSummary.Chance<RehearsalTally.Mission>>> arrivals() {
        return prospects.arrivals().stream()
                .collect(groupingBy(
                        arrival ->
                                arrival.what().opsheet() + ": " + arrival.what().objective(),
                        LinkedHashMap::new,
                        toList()));
    }

    public String lossChart(Locale locale) {
        return Histogram.of(
                prospects.losses().runs(),
                say("rehearsal.loss-chart", Words.term(strength.many())).in(Language.of(locale)));
    }

    public String range(RehearsalSummary.Distribution spread) {
        return spread.least() == spread.most()
                ? Integer.toString(spread.least())
                : spread.least() + "–" + spread.most();
    }
}
