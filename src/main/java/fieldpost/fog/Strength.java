package fieldpost.fog;

import java.util.Locale;

/** What a rule system counts a unit's strength in, such as steps or men. */
public record Strength(String one, String many) {
    public static final Strength STEPS = new Strength("step", "steps");

    /** Such as "1 man" or "12 men". */
    public String count(long number) {
        return number + " " + (number == 1 ? one : many);
    }

    /** For a heading: "Men". */
    public String title() {
        return many.substring(0, 1).toUpperCase(Locale.ROOT) + many.substring(1);
    }
}
