package fieldpost.engine.dice;

import java.util.List;

/** Two six-sided dice, to be added or read as tens and units. */
public record TwoDice(int first, int second) {
    public int sum() {
        return first + second;
    }

    /** From 11 to 66. */
    public int asDigits() {
        return 10 * first + second;
    }

    public List<Integer> faces() {
        return List.of(first, second);
    }
}
