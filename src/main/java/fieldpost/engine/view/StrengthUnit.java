package fieldpost.engine.view;

import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Locale;

/**
 * What a rule system counts a unit's strength in, such as steps or men.
 *
 * @param pieces the kinds of contact that are counted one by one instead, such as vehicles
 */
public record StrengthUnit(String one, String many, List<String> pieces) {
    public static final StrengthUnit STEPS = of("step", "steps");

    public static StrengthUnit of(String one, String many, String... pieces) {
        return new StrengthUnit(one, many, List.of(pieces));
    }

    /** Such as "1 man" or "12 men". */
    public Words count(long number) {
        return Words.count(number, one, many);
    }

    /** For a heading: "Men". */
    public Words title() {
        return Words.term(many.substring(0, 1).toUpperCase(Locale.ROOT) + many.substring(1));
    }
}
