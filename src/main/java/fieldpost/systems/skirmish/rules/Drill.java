package fieldpost.systems.skirmish.rules;

/** How a section is drawn up. */
public enum Drill {
    SKIRMISH,
    LINE
}
