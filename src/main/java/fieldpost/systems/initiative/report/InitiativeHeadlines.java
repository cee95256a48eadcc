package fieldpost.systems.initiative.report;

import fieldpost.engine.view.News;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.initiative.report.DivisionFacts.BrigadeStrength;
import fieldpost.systems.initiative.report.DivisionFacts.CloseCombatTally;
import fieldpost.systems.initiative.report.DivisionFacts.Cost;
import fieldpost.systems.initiative.report.DivisionFacts.CycleShare;
import fieldpost.systems.initiative.report.DivisionFacts.HoldsInitiative;
import fieldpost.systems.initiative.report.DivisionFacts.Outcomes;
import fieldpost.systems.initiative.report.DivisionFacts.Points;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.BattalionFacts.Outcome;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionJournal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The few lines that stand above the map: the cost, the initiative, and each brigade's fortunes. */
record InitiativeHeadlines(Division division) {
    List<News> of(boolean isOver) {
        List<News> lines = new ArrayList<>();
        DivisionJournal journal = division.journal();

        lines.add(News.headline("", cost(), isOver ? null : points()));
        if (!isOver) {
            Fact share = journal.cycles() == 0 ? null : new CycleShare(journal.ownCycles(), journal.cycles());
            lines.add(News.headline("", share, new HoldsInitiative(division.hasInitiative())));
        }
        division.heading().formations().forEach(brigade -> lines.add(fortunes(brigade.id())));
        return lines;
    }

    private @Nullable Fact cost() {
        int ours = sum(division.all(), BattalionStory::lost);
        int theirs = division.journal().enemyLosses().values().stream()
                .mapToInt(Integer::intValue)
                .sum();
        return ours + theirs == 0 ? null : new Cost(ours, theirs);
    }

    private @Nullable Fact points() {
        InitiativeRulesInForce rules = division.rules();
        ScoreTally tally = division.tally();
        if (!rules.scoresDeeds() || tally.equals(ScoreTally.NONE)) {
            return null;
        }
        int won = tally.unansweredHits() * rules.number(InitiativeNumber.UNANSWERED_HIT)
                + tally.combatsWon() * rules.number(InitiativeNumber.COMBAT_WON);
        int given = tally.failedRallies() * rules.number(InitiativeNumber.FAILED_RALLY);
        return new Points(won, given);
    }

    private News fortunes(String id) {
        List<Battalion> brigade = division.all().stream()
                .filter(each -> each.brigade().equals(id))
                .toList();
        List<Outcome> outcomes = brigade.stream()
                .flatMap(each -> division.journal().of(each).outcomes())
                .toList();
        List<Outcomes> counts = outcomes.stream()
                .distinct()
                .sorted()
                .map(outcome -> new Outcomes(outcome, Collections.frequency(outcomes, outcome)))
                .toList();
        int lost = sum(brigade, BattalionStory::lost);
        int rallied = sum(brigade, BattalionStory::rallied);
        int left = brigade.stream()
                .filter(Battalion::isOnMap)
                .mapToInt(Battalion::stands)
                .sum();
        return News.headline(
                id,
                outcomes.isEmpty() ? null : new CloseCombatTally(outcomes.size(), counts),
                lost + rallied == 0 ? null : new BrigadeStrength(!outcomes.isEmpty(), lost, rallied, left));
    }

    private int sum(List<Battalion> battalions, ToIntFunction<BattalionStory> count) {
        return battalions.stream().map(division.journal()::of).mapToInt(count).sum();
    }
}
