package fieldpost.systems.initiative.report;

import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.report.ObjectiveHeadline;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoringDeeds;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The few lines that stand above the map: the ground, the cost, the initiative, and each brigade's fortunes. */
record InitiativeHeadlines(Division division) {
    List<Observation> of(List<Place> objectives, boolean isOver) {
        List<Observation> lines = new ArrayList<>();
        if (division.heading().turn() > 0) {
            new ObjectiveHeadline(
                            objectives,
                            division.onMap().stream().map(Battalion::hex).toList(),
                            division.contacts())
                    .headline()
                    .ifPresent(lines::add);
        }
        say(lines, "", cost(), isOver ? "" : points());
        if (!isOver) {
            say(
                    lines,
                    "",
                    division.diary().shareOfCycles(),
                    division.hasInitiative() ? "We have the initiative." : "The enemy has the initiative.");
        }
        for (ReportHeading.Formation brigade : division.heading().formations()) {
            say(
                    lines,
                    brigade.id(),
                    fortunes(division.all().stream()
                            .filter(each -> each.brigade().equals(brigade.id()))
                            .toList()));
        }
        return lines;
    }

    private static void say(List<Observation> lines, String brigade, String... sentences) {
        String text = String.join(" ", sentences).strip();
        if (!text.isEmpty()) {
            lines.add(Observation.of(Observation.Topic.HEADLINE, brigade, text));
        }
    }

    private String cost() {
        int ours = sum(division.all(), BattalionStory::lost);
        int theirs = division.diary().enemyLosses();
        return ours + theirs == 0
                ? ""
                : "In all, our side lost " + (ours == 0 ? "nothing" : Battalion.STANDS.count(ours))
                        + ", and saw the enemy lose " + (theirs == 0 ? "nothing" : Battalion.STANDS.count(theirs))
                        + ".";
    }

    private String points() {
        InitiativeRulesInForce table = division.table();
        ScoringDeeds tally = division.tally();
        if (!table.scoresDeeds() || tally.equals(ScoringDeeds.NONE)) {
            return "";
        }
        int won = tally.unansweredHits() * table.figure(InitiativeNumber.UNANSWERED_HIT)
                + tally.combatsWon() * table.figure(InitiativeNumber.COMBAT_WON);
        int given = tally.failedRallies() * table.figure(InitiativeNumber.FAILED_RALLY);
        return "Our fighting has earned " + Names.count(won, "victory point") + " so far"
                + (given == 0 ? "." : "; failed rallies have given the enemy " + given + ".");
    }

    private String fortunes(List<Battalion> brigade) {
        List<String> outcomes = brigade.stream()
                .flatMap(each -> division.diary().of(each).outcomes().stream())
                .toList();
        int lost = sum(brigade, BattalionStory::lost);
        int rallied = sum(brigade, BattalionStory::rallied);
        List<String> sentences = new ArrayList<>();
        if (!outcomes.isEmpty()) {
            List<String> counts = Stream.of("won", "lost", "tied")
                    .filter(outcomes::contains)
                    .map(outcome -> outcome + " " + Collections.frequency(outcomes, outcome))
                    .toList();
            sentences.add(
                    counts.size() == 1
                            ? "The brigade " + outcomes.get(0) + " " + Names.count(outcomes.size(), "close combat")
                                    + "."
                            : "Of " + outcomes.size() + " close combats the brigade " + Names.list(counts, "and")
                                    + ".");
        }
        if (lost + rallied > 0) {
            int left = brigade.stream()
                    .filter(Battalion::isOnMap)
                    .mapToInt(Battalion::stands)
                    .sum();
            sentences.add((outcomes.isEmpty() ? "The brigade" : "It") + " lost "
                    + (lost == 0 ? "no stands" : Battalion.STANDS.count(lost))
                    + (rallied == 0 ? "" : ", rallied " + rallied) + " and has "
                    + (left == 0 ? "none" : String.valueOf(left)) + " left.");
        }
        return String.join(" ", sentences);
    }

    private int sum(List<Battalion> battalions, ToIntFunction<BattalionStory> figure) {
        return battalions.stream().map(division.diary()::of).mapToInt(figure).sum();
    }
}
