package fieldpost.server.database;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Why the embedded database cannot start, and what the administrator can do about it. */
final class UnusableDataDir extends RuntimeException {
    private final String remedy;

    UnusableDataDir(String cause, String remedy) {
        super(cause);
        this.remedy = remedy;
    }

    String remedy() {
        return remedy;
    }

    /** Prints the two sentences in place of a stack trace. Named in {@code META-INF/spring.factories}. */
    static final class Explanation extends AbstractFailureAnalyzer<UnusableDataDir> {
        @Override
        protected FailureAnalysis analyze(Throwable failure, UnusableDataDir cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
