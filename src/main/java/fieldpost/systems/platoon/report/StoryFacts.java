package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.PlaceFacts.Enemies;
import fieldpost.systems.platoon.report.PlaceFacts.Places;
import fieldpost.systems.platoon.report.PlaceFacts.Spot;
import fieldpost.systems.platoon.report.PlaceFacts.Way;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.staff.SideJournal.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sentences of a company's story, and their clauses, which follow the subject. */
public interface StoryFacts {
    /** The {@code who} is null if that is plain from the story's subject. */
    record Sentence(
            @Nullable Fact who,
            Fact first,
            boolean isCompound,
            @Nullable Fact second) implements Fact {}

    record Everyone(int units) implements Fact {}

    record SomeOf(int some, int units) implements Fact {}

    record NamedUnits(List<String> units) implements Fact {}

    record OtherUnits() implements Fact {}

    record Moved(Gait gait, Way way) implements Fact {}

    enum Gait implements Fact {
        MOVED,
        ADVANCED,
        FELL_BACK
    }

    record Engaged(Enemies enemies, boolean wasReturned, int kills, Effect effect) implements Fact {}

    record FiredBlind(Places where) implements Fact {}

    record CameUnderFire(List<Fact> sources) implements Fact {}

    record WasAssaulted(Spot place, boolean won) implements Fact {}

    record Assaulted(Spot place, boolean ambushed, boolean won) implements Fact {}

    record LostSteps(int steps, int units) implements Fact {}

    record Destroyed(int units, boolean areVehicles) implements Fact {}

    record Broke(Places where) implements Fact {}

    record InMorale(int units, Morale morale) implements Fact {}
}
