package fieldpost.systems.common.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;

/** A single number in a scenario's {@code tables}. Each system lists its own in one enum. */
public interface TableNumber {
    /**
     * Where a number stands in the file, and what it may be.
     *
     * @param rule the one under which it is printed, and which its modifiers cite
     * @param meaning for players
     */
    record Definition(Rule rule, String table, String key, int least, int most, Words meaning) {}

    Definition definition();

    default String rule() {
        return definition().rule().key();
    }

    default Words meaning() {
        return definition().meaning();
    }
}
