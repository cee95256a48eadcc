package fieldpost.engine.rules;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** Which rules a game has on. A rule that did not exist when the game began is off. */
public record RuleSwitches(SortedMap<String, Boolean> settings) {
    public RuleSwitches {
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
    }

    public boolean isOn(Rule rule) {
        return !rule.hasSwitch() || settings.getOrDefault(rule.key(), false);
    }

    public RuleSwitches with(String key, boolean on) {
        SortedMap<String, Boolean> changed = new TreeMap<>(settings);
        changed.put(key, on);
        return new RuleSwitches(changed);
    }
}
