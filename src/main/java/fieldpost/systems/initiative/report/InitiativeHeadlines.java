package fieldpost.systems.initiative.report;

import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.initiative.report.DivisionFacts.Cost;
import fieldpost.systems.initiative.report.DivisionFacts.HoldsInitiative;
import fieldpost.systems.initiative.report.DivisionFacts.Points;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionJournal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The few lines that stand above the map: the cost, the initiative and the points. */
record InitiativeHeadlines(Division division) {
    List<News> of(boolean isOver) {
        List<News> lines = new ArrayList<>();
        DivisionJournal journal = division.journal();

        if (!isOver) {
            lines.add(News.of(
                    Topic.HEADLINE,
                    "",
                    new HoldsInitiative(division.hasInitiative(), journal.ownCycles(), journal.cycles())));
            lines.add(News.paragraph(Topic.HEADLINE, "", points()));
        }
        lines.add(0, News.paragraph(Topic.HEADLINE, "", cost()));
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

    private int sum(List<Battalion> battalions, ToIntFunction<BattalionStory> count) {
        return battalions.stream().map(division.journal()::of).mapToInt(count).sum();
    }
}
