package fieldpost.systems.skirmish.rules;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;

/** What a shot or a round of melee does to a man. */
public enum Wound implements Fact {
    NONE,
    GRAZED,
    PUSHED_BACK,
    WOUNDED,
    DISABLED,
    KILLED;

    public Words words() {
        return Words.of(this);
    }
}
