package fieldpost.engine.rules;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.Arrays;
import java.util.List;

/** How a ruling came about, for whoever asks why. */
public record Working(String rule, List<Input> inputs, List<Modifier> modifiers, List<Integer> dice, Words result) {
    public record Input(Words name, Words value) {}

    public static Working under(Rule rule) {
        return new Working(rule.key(), List.of(), List.of(), List.of(), Words.NONE);
    }

    public Working given(Words name, Object value) {
        Input[] more = inputs.toArray(new Input[inputs.size() + 1]);
        more[inputs.size()] =
                new Input(name, value instanceof Fact fact ? Words.of(fact) : Words.term(value.toString()));
        return new Working(rule, Arrays.asList(more), modifiers, dice, result);
    }

    public Working modifiedBy(List<Modifier> applied) {
        return new Working(rule, inputs, List.copyOf(applied), dice, result);
    }

    public Working rolling(List<Integer> faces) {
        return new Working(rule, inputs, modifiers, List.copyOf(faces), result);
    }

    /** A figure, or a term of the game. */
    public Working giving(String outcome) {
        return giving(Words.term(outcome));
    }

    public Working giving(Fact outcome) {
        return new Working(rule, inputs, modifiers, dice, Words.of(outcome));
    }
}
