package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.List;

/** What is told of a company's units. */
interface StoryFacts {
    record OtherUnits() implements Fact {}

    record SomeOf(int some, int units) implements Fact {}

    /** The {@code who} is empty if it is all of those that the report is speaking of. */
    record Did(List<Words> who, Fact what) implements Fact {}

    record InMorale(List<Words> who, Morale morale) implements Fact {}

    record Losses(Words who, int steps, int vehicles, List<Fact> causes, List<Words> gone, List<Words> taken)
            implements Fact {}

    record FireFrom(List<Fact> sources) implements Fact {}

    enum LossCause implements Fact {
        ASSAULT,
        MINES,
        FLIGHT
    }

    record Unhurt(Words who, FireFrom fire) implements Fact {}

    record Broke(List<Words> who) implements Fact {}

    record FireEffect(int kills, SideJournal.Effect effect) implements Fact {}
}
