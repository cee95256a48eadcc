package fieldpost.engine.rules;

import fieldpost.engine.wording.Words;
import java.util.List;

/** A table as the rules page shows it, under the rule with that key. */
public record RuleTable(String rule, Words title, List<Words> header, List<List<Words>> rows) {
    /** Of cells that are words, terms of the game, or figures. */
    public static RuleTable of(String rule, Object title, List<?> header, List<? extends List<?>> rows) {
        return new RuleTable(
                rule,
                cell(title),
                cells(header),
                rows.stream().map(RuleTable::cells).toList());
    }

    private static List<Words> cells(List<?> row) {
        return row.stream().map(RuleTable::cell).toList();
    }

    private static Words cell(Object value) {
        return value instanceof Words words ? words : Words.term(value.toString());
    }
}
