package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import java.util.ArrayList;
import java.util.List;

/** A table whose columns each give the least roll, from 11 to 66, for ever worse results. */
public record ResultColumns(List<Column> columns) {
    public record Column(int from, List<Integer> leastRolls) {
        /** 0 if nothing happens, 1 for the first result, and so on. */
        public int result(int roll) {
            return Items.count(leastRolls, least -> roll >= least);
        }
    }

    static ResultColumns read(ScenarioEntry table, ScenarioFaults faults) {
        List<Column> columns = new ArrayList<>();
        faults.each(table.items(), row -> {
            List<Integer> numbers =
                    row.items().stream().map(number -> number.number(0, 999)).toList();
            if (numbers.isEmpty()
                    || numbers.size() > 5
                    || (!columns.isEmpty()
                            && numbers.get(0) <= columns.get(columns.size() - 1).from())) {
                throw row.fault("a column is its heading, greater than the one before, and up to four least rolls.");
            }
            return columns.add(new Column(numbers.get(0), numbers.subList(1, numbers.size())));
        });
        if (columns.isEmpty()) {
            throw table.fault("a table needs at least one column.");
        }
        return new ResultColumns(List.copyOf(columns));
    }

    /** The column for a value, shifted, and kept within the table. */
    public Column find(double value, int shift) {
        int index = Math.max(0, Items.count(columns, column -> column.from() <= value) - 1);
        return columns.get(Math.max(0, Math.min(columns.size() - 1, index + shift)));
    }
}
