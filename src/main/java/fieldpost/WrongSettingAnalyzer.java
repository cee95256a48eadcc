package fieldpost;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.diagnostics.FailureAnalyzer;
import org.springframework.core.NestedExceptionUtils;

/**
 * Prints a complaint that begins with a setting's name in place of a stack trace. Named in
 * {@code META-INF/spring.factories}.
 */
final class WrongSettingAnalyzer implements FailureAnalyzer {
    @Override
    public @Nullable FailureAnalysis analyze(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        String complaint = cause.getMessage();
        return complaint != null && complaint.startsWith("FIELDPOST_")
                ? new FailureAnalysis(complaint, "Correct the setting, and start again.", cause)
                : null;
    }
}
