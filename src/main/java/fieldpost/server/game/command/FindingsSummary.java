package fieldpost.server.game.command;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import java.util.List;

/** The staff's findings on some lines of orders, summed up. */
public record FindingsSummary(List<Finding> findings, List<String> lines) {
    /** The class of its badge. */
    public String tone() {
        return errors() > 0 ? "error" : findings.isEmpty() ? "success" : "warning";
    }

    public Words summary() {
        long warnings = findings.size() - errors();
        if (errors() > 0 && warnings > 0) {
            return say("verdict.both", errors(), warnings);
        }
        return errors() > 0 ? say("verdict.errors", errors()) : say("verdict.warnings", warnings);
    }

    public long errors() {
        return findings.stream().filter(Finding::isError).count();
    }

    public String quote(Finding finding) {
        return finding.line() >= 1 && finding.line() <= lines.size()
                ? lines.get(finding.line() - 1).strip()
                : "";
    }
}
