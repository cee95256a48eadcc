package fieldpost.systems.skirmish.rules;

/** What a hex gives a man to shelter behind. */
public enum SkirmishCover {
    NONE,
    SOFT,
    HARD
}
