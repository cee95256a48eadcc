package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import java.util.List;

/** What changed most in a turn. */
public interface HeadlineFacts {
    record DrivenOut(Words place) implements Fact {}

    record Retake(Words place) implements Fact {}

    record BrokenInto(Words place) implements Fact {}

    record Foothold(Words place, boolean hasGrown) implements Fact {}

    record Cleared(Words place) implements Fact {}

    record Reached(List<Words> units, Words place) implements Fact {}

    record RequestRefused(String request, Words what) implements Fact {}

    record OwnFireFell(FireSource source, List<Words> units) implements Fact {}
}
