package fieldpost.engine.wording;

import java.util.List;

/** Several things, or a number of them. */
interface Lists {
    record All(List<?> items) implements Fact {}

    record Any(List<?> items) implements Fact {}

    record Series(List<?> items) implements Fact {}

    record Counted(int number, Words one, Words many) implements Fact {}
}
