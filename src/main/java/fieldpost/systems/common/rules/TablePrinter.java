package fieldpost.systems.common.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The heading of a table on the rules page, to be given its rows. */
public record TablePrinter(Rule rule, String title, List<String> header) {
    public static TablePrinter table(Rule rule, String title, Object... header) {
        return new TablePrinter(rule, title, row(header));
    }

    /** A list among the cells stands for several. */
    public static List<String> row(Object... cells) {
        return Stream.of(cells)
                .flatMap(cell -> cell instanceof List<?> several ? several.stream() : Stream.of(cell))
                .map(Object::toString)
                .toList();
    }

    public RuleTable rows(List<List<String>> rows) {
        return new RuleTable(rule.key(), title, header, rows);
    }

    public <T> RuleTable rows(Collection<T> items, Function<T, List<String>> row) {
        return rows(items.stream().map(row).toList());
    }
}
