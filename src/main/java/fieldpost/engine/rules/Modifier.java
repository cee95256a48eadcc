package fieldpost.engine.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.wording.Words;
import java.util.List;

/** A column shift or an addition to a roll, with the key of the rule that gives it. */
public record Modifier(String rule, int value, Words reason) {
    public static int sum(List<Modifier> modifiers) {
        return Items.sum(modifiers, Modifier::value);
    }
}
