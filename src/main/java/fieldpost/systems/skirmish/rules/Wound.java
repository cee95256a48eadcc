package fieldpost.systems.skirmish.rules;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Wording;

/** What a shot or a round of melee does to a man. */
public enum Wound implements Fact {
    NONE,
    GRAZED,
    PUSHED_BACK,
    WOUNDED,
    DISABLED,
    KILLED;

    public String words() {
        return Wording.of(this);
    }
}
