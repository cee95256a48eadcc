package fieldpost.engine.rules;

import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * One entry of a catalogue.
 *
 * @param key its one name everywhere: switch, finding, modifier, rule page and cases
 * @param text for players; † marks what Fieldpost adds where the rule's author is silent
 * @param whenOff what holds instead while it is switched off; empty if it simply does not apply
 * @param conflicts the keys of rules that cannot be on together with it
 */
public record Rule(String key, Words title, Standing standing, Words text, Words whenOff, List<String> conflicts) {

    /** Whether a rule can be switched, and which presets turn it on. */
    public enum Standing {
        /** Always in force. */
        FIXED,
        /** On in both presets. */
        ESSENTIAL,
        /** On in {@code full}. */
        FULL,
        /** Off unless asked for. */
        OPTIONAL
    }

    public static Rule of(String key, Words title, Standing standing, Words text) {
        return new Rule(key, title, standing, text, Words.NONE, List.of());
    }

    public Rule otherwise(Words whenOff) {
        return new Rule(key, title, standing, text, whenOff, conflicts);
    }

    /** The two exclude each other, and whoever asks only for this one gets the other off. */
    public Rule inPlaceOf(Rule other) {
        return new Rule(
                key,
                title,
                standing,
                text,
                whenOff,
                Stream.concat(conflicts.stream(), Stream.of(other.key)).toList());
    }

    public boolean hasSwitch() {
        return standing != Standing.FIXED;
    }
}
