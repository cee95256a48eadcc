package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.files.yaml.ScenarioDraft;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a spreadsheet would do to a scenario.
 *
 * @param faults what cannot be read; while there are any, {@code after} is the scenario as it was
 * @param objections what the rule system has against the rows. A scenario in the editor may be unsound.
 * @param notes what was passed over, or kept
 */
public record ImportPreview(
        ScenarioDraft after,
        List<ImportChange> changes,
        List<String> faults,
        List<String> objections,
        List<String> notes) {
    /** Such as {@code 9 added and 1 removed}. */
    public String tally() {
        return Names.list(
                        Stream.of(ImportChange.Kind.values())
                                .filter(kind -> count(kind) > 0)
                                .map(kind -> count(kind) + " " + Names.of(kind))
                                .toList(),
                        "and")
                .toString();
    }

    private long count(ImportChange.Kind kind) {
        return changes.stream().filter(change -> change.kind() == kind).count();
    }
}
