package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Modifier;
import java.util.List;
import java.util.function.Function;

/**
 * One entry in the list of things that shift a fire. A value of 0 means that it does not apply.
 *
 * @param knownToFirer false if it depends on the enemy's true state, and so is never shown to a commander
 */
public record FireModifier(boolean knownToFirer, Function<Shot, Modifier> modifier) {
    public static List<Modifier> apply(List<FireModifier> rules, Shot shot) {
        return Items.where(Items.map(rules, rule -> rule.modifier.apply(shot)), modifier -> modifier.value() != 0);
    }

    public static List<Modifier> knownToFirer(List<FireModifier> rules, Shot shot) {
        return apply(Items.where(rules, FireModifier::knownToFirer), shot);
    }
}
