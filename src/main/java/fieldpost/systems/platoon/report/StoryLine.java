package fieldpost.systems.platoon.report;

import fieldpost.systems.platoon.rules.Unit;
import java.util.List;

/** Something that some units did. Two in a row about the same units make one sentence. */
record StoryLine(List<Unit> who, String what) {
    /** Nothing, if it is of nobody. */
    static List<StoryLine> say(List<Unit> who, String what) {
        return who.isEmpty() ? List.of() : List.of(new StoryLine(who, what));
    }

    boolean isState() {
        return what.matches("(is|are|was|were) .*");
    }
}
