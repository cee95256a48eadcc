package fieldpost.files.json;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code check --json} prints, and what the API answers to orders. */
public record FindingsJson(List<FindingJson> findings) {
    public record FindingJson(@Nullable String seat, String rule, String severity, int line, String message) {}

    public static FindingsJson of(List<Finding> findings) {
        return new FindingsJson(findings.stream()
                .map(found -> new FindingJson(
                        SideJson.orNull(found.seat()),
                        found.rule(),
                        Names.of(found.severity()),
                        found.line(),
                        found.message().toString()))
                .toList());
    }
}
