package fieldpost.engine.rules;

/** A ready choice of house rules. */
public enum RulePreset {
    FULL,
    ESSENTIALS;

    public boolean turnsOn(Rule rule) {
        return switch (rule.standing()) {
            case FIXED, ESSENTIAL -> true;
            case FULL -> this == FULL;
            case OPTIONAL -> false;
        };
    }
}
