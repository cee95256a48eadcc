package fieldpost.systems.platoon.report;

import fieldpost.engine.scenario.Objective;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.CommonFacts.LossesScore;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesScore;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.ArrayList;
import java.util.List;

/** What a briefing says of all that scores. */
record VictoryBrief(Theatre theatre) {
    Paragraph paragraph() {
        List<Objective> atTheEnd =
                theatre.objectives().stream().filter(this::isScoredAtTheEnd).toList();
        List<Fact> sentences = new ArrayList<>();
        if (!atTheEnd.isEmpty() || theatre.objectives().isEmpty()) {
            sentences.add(ObjectivesScore.of(atTheEnd));
        }
        for (Objective objective : theatre.objectives()) {
            String place = objective.place().name();
            if (objective.eachTurn() > 0) {
                sentences.add(new OutlookFacts.ScoresEachTurn(place, objective.eachTurn(), objective.by()));
            }
            if (!isScoredAtTheEnd(objective) && objective.points() > 0) {
                sentences.add(new OutlookFacts.ScoresInTurn(place, objective.points(), objective.by()));
            }
        }
        theatre.exits()
                .forEach(exit -> sentences.add(new OutlookFacts.ExitScores(
                        exit.sideName(), theatre.grid().label(exit.hexes()), exit.points())));
        sentences.add(new LossesScore(theatre.number(PlatoonNumber.STEP_LOST), Words.term(UnitKind.STRENGTH.one())));
        return new Paragraph(sentences);
    }

    private boolean isScoredAtTheEnd(Objective objective) {
        return objective.by() == theatre.timetable().turns() && objective.eachTurn() == 0;
    }
}
