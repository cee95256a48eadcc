package fieldpost.engine.rules;

import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All rules of a system, or of a scenario. It drives the set-up form, the rule pages and the scenario's {@code rules}. */
public record RuleCatalogue(List<Chapter> chapters) {
    /** Rules that belong together, with the credit that is due for them. */
    public record Chapter(Words title, Words credit, List<Rule> rules) {}

    public List<Rule> rules() {
        return chapters.stream().flatMap(chapter -> chapter.rules().stream()).toList();
    }

    public RuleCatalogue plus(Chapter chapter) {
        return new RuleCatalogue(
                Stream.concat(chapters.stream(), Stream.of(chapter)).toList());
    }

    /** Without the rules of the base game, which have no switch. */
    public RuleCatalogue switchable() {
        return new RuleCatalogue(chapters.stream()
                .map(chapter -> new Chapter(
                        chapter.title(),
                        chapter.credit(),
                        chapter.rules().stream().filter(Rule::hasSwitch).toList()))
                .filter(chapter -> !chapter.rules().isEmpty())
                .toList());
    }

    public Optional<Rule> find(String key) {
        return rules().stream().filter(rule -> rule.key().equals(key)).findFirst();
    }

    public RuleSwitches switches(RulePreset preset) {
        return switches(preset::turnsOn);
    }

    public RuleSwitches switches(Predicate<Rule> isOn) {
        SortedMap<String, Boolean> settings = new TreeMap<>();
        rules().stream().filter(Rule::hasSwitch).forEach(rule -> settings.put(rule.key(), isOn.test(rule)));
        return new RuleSwitches(settings);
    }

    /** The switches with one changed. A rule that goes on puts off those whose place it takes. */
    public RuleSwitches turning(RuleSwitches switches, String key, boolean on) {
        RuleSwitches changed = switches.with(key, on);
        for (String other : find(key).filter(rule -> on).map(Rule::conflicts).orElse(List.of())) {
            changed = changed.with(other, false);
        }
        return changed;
    }

    /** The rules that cannot be on together with this one, whichever of the two says so. */
    public List<Rule> rivalsOf(Rule rule) {
        return rules().stream()
                .filter(other -> rule.conflicts().contains(other.key())
                        || other.conflicts().contains(rule.key()))
                .toList();
    }

    /** A sentence for each pair of rules that are both on and cannot be. */
    public List<String> conflicts(RuleSwitches switches) {
        return rules().stream()
                .filter(switches::isOn)
                .flatMap(rule -> rule.conflicts().stream()
                        .filter(other -> find(other).filter(switches::isOn).isPresent())
                        .map(other ->
                                "The rules " + rule.key() + " and " + other + " exclude each other; turn one off."))
                .toList();
    }
}
