package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.PlaceFacts.Enemies;
import fieldpost.systems.platoon.report.StoryFacts.Assaulted;
import fieldpost.systems.platoon.report.StoryFacts.Broke;
import fieldpost.systems.platoon.report.StoryFacts.CameUnderFire;
import fieldpost.systems.platoon.report.StoryFacts.Destroyed;
import fieldpost.systems.platoon.report.StoryFacts.Engaged;
import fieldpost.systems.platoon.report.StoryFacts.FiredBlind;
import fieldpost.systems.platoon.report.StoryFacts.InMorale;
import fieldpost.systems.platoon.rules.Unit;
import java.util.List;

/** Something that some units did. Two in a row about the same units make one sentence. */
record StoryLine(List<Unit> who, Fact what) {
    /** Nothing, if it is of nobody. */
    static List<StoryLine> say(List<Unit> who, Fact what) {
        return who.isEmpty() ? List.of() : List.of(new StoryLine(who, what));
    }

    boolean isState() {
        return what instanceof Destroyed || what instanceof InMorale;
    }

    /** It ends with an aside, after which a sentence cannot go on. */
    boolean endsSentence() {
        return what instanceof Engaged;
    }

    /** It has parts of its own, so that a pause must set it off from the next. */
    boolean isCompound() {
        if (what instanceof CameUnderFire fire) {
            return fire.sources().size() > 1
                    || (fire.sources().get(0) instanceof Enemies seen
                            && (seen.kinds().size() > 1 || seen.where().areSeveral()));
        }
        return what instanceof Broke
                || (what instanceof FiredBlind blind && blind.where().areSeveral())
                || (what instanceof Assaulted assault && assault.ambushed() && !assault.won());
    }
}
