package fieldpost.cli;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import java.util.List;
import java.util.stream.Stream;

/** The files of orders that a command was given, and the scenario's stock plans. */
record OrderFileArguments(Source stock, List<Source> files) {
    record Source(String name, OrderFile orders) {
        boolean mayHold(Finding finding) {
            return orders.findings().contains(finding)
                    || orders.submissions().stream()
                            .filter(submission -> submission.seat().equals(finding.seat()))
                            .flatMap(submission -> submission.lines().stream())
                            .anyMatch(line -> line.number() == finding.line());
        }
    }

    OrderFile together() {
        return files.stream().map(Source::orders).reduce(OrderFile.EMPTY, OrderFile::plus);
    }

    /** A finding knows only its seat and line, so every file that has those is named. */
    String describe(Finding finding) {
        List<String> names = Stream.concat(files.stream(), Stream.of(stock))
                .filter(source -> source.mayHold(finding))
                .map(Source::name)
                .toList();
        return (names.isEmpty() ? "" : String.join(" or ", names) + ": ")
                + (finding.seat().isEmpty() ? "" : finding.seat() + ", ")
                + "line " + finding.line() + ": " + Names.of(finding.severity())
                + " (" + finding.rule() + "): " + finding.message();
    }
}
