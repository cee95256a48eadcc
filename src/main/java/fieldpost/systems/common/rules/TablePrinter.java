package fieldpost.systems.common.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The heading of a table on the rules page, to be given its rows. */
public record TablePrinter(Rule rule, Object title, List<Object> header) {
    public static TablePrinter table(Rule rule, Object title, Object... header) {
        return new TablePrinter(rule, title, row(header));
    }

    /** A list among the cells stands for several. */
    public static List<Object> row(Object... cells) {
        return Stream.of(cells)
                .flatMap(cell -> cell instanceof List<?> several ? several.stream() : Stream.of(cell))
                .map(Object.class::cast)
                .toList();
    }

    public RuleTable rows(List<? extends List<?>> rows) {
        return RuleTable.of(rule.key(), title, header, rows);
    }

    public <T> RuleTable rows(Collection<T> items, Function<T, List<?>> row) {
        return rows(items.stream().map(row).toList());
    }
}
