package fieldpost.systems.platoon.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Modifier;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The rules written as data that a game has on: Fieldpost's own, and then the scenario's. */
public final class ModifierRules {

    private final Map<RuleSubject, List<ModifierRule>> bySubject = new EnumMap<>(RuleSubject.class);
    private final boolean bearOnMovement;
    private final int mostSpotting;
    private final int leastSpotting;

    ModifierRules(List<ModifierRule> rules) {
        for (RuleSubject subject : RuleSubject.values()) {
            bySubject.put(
                    subject,
                    rules.stream()
                            .filter(rule -> rule.subjects().contains(subject))
                            .toList());
        }
        bearOnMovement = !of(RuleSubject.MOVEMENT).isEmpty();
        mostSpotting = of(RuleSubject.SPOTTING).stream()
                .mapToInt(rule -> Math.max(0, rule.modifier()))
                .sum();
        leastSpotting = of(RuleSubject.SPOTTING).stream()
                .mapToInt(rule -> Math.min(0, rule.modifier()))
                .sum();
    }

    private List<ModifierRule> of(RuleSubject subject) {
        return requireNonNull(bySubject.get(subject));
    }

    /** A search for a way would rather not describe each step in vain. */
    public boolean bearOnMovement() {
        return bearOnMovement;
    }

    public List<Modifier> on(RuleSubject subject, Occasion occasion) {
        return applying(subject, occasion, rule -> true);
    }

    /** Those of them that the actor's side may be told. */
    public List<Modifier> knownOn(RuleSubject subject, Occasion occasion) {
        return applying(subject, occasion, rule -> rule.isKnownIn(subject));
    }

    private List<Modifier> applying(RuleSubject subject, Occasion occasion, Predicate<ModifierRule> counts) {
        boolean isAssault = subject.isFire() && occasion.circumstances().isAssault();
        List<ModifierRule> rules = isAssault ? withThoseOfAssaults(subject) : of(subject);
        return Items.map(
                Items.where(rules, rule -> rule.appliesOn(occasion) && counts.test(rule)), ModifierRule::asModifier);
    }

    private List<ModifierRule> withThoseOfAssaults(RuleSubject subject) {
        return Items.join(
                of(subject),
                Items.where(of(RuleSubject.ASSAULT), rule -> !rule.subjects().contains(subject)));
    }

    /** The most hexes that they can add to a range of spotting. */
    public int mostSpotting() {
        return mostSpotting;
    }

    /** The most that they can take off it, as a negative number. */
    public int leastSpotting() {
        return leastSpotting;
    }
}
