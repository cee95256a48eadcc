package fieldpost.engine.rules;

import java.util.ArrayList;
import java.util.List;

/** How a ruling came about, for whoever asks why. */
public record Working(String rule, List<Input> inputs, List<Modifier> modifiers, List<Integer> dice, String result) {
    public record Input(String name, String value) {}

    public static Working under(Rule rule) {
        return new Working(rule.key(), List.of(), List.of(), List.of(), "");
    }

    public Working given(String name, Object value) {
        List<Input> more = new ArrayList<>(inputs);
        more.add(new Input(name, value.toString()));
        return new Working(rule, List.copyOf(more), modifiers, dice, result);
    }

    public Working modifiedBy(List<Modifier> applied) {
        return new Working(rule, inputs, List.copyOf(applied), dice, result);
    }

    public Working rolling(List<Integer> faces) {
        return new Working(rule, inputs, modifiers, List.copyOf(faces), result);
    }

    public Working giving(String outcome) {
        return new Working(rule, inputs, modifiers, dice, outcome);
    }
}
