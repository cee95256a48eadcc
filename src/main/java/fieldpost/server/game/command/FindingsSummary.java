package fieldpost.server.game.command;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import java.util.List;
import java.util.stream.Stream;

/** The staff's findings on some lines of orders, summed up. */
public record FindingsSummary(List<Finding> findings, List<String> lines) {
    /** The class of its badge. */
    public String tone() {
        return errors() > 0 ? "error" : findings.isEmpty() ? "success" : "warning";
    }

    public String summary() {
        String counts = Stream.of(count(errors(), "error"), count(findings.size() - errors(), "warning"))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return counts.isEmpty() ? "No faults" : counts;
    }

    public long errors() {
        return findings.stream().filter(Finding::isError).count();
    }

    public String quote(Finding finding) {
        return finding.line() >= 1 && finding.line() <= lines.size()
                ? lines.get(finding.line() - 1).strip()
                : "";
    }

    private static String count(long number, String thing) {
        return number == 0 ? "" : Names.count(number, thing).toString();
    }
}
