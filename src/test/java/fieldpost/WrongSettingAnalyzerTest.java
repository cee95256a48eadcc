package fieldpost;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WrongSettingAnalyzerTest {
    @Test
    void onlyAWrongSettingIsToldWithoutItsStackTrace() {
        var failure =
                new IllegalStateException("a bean", new IllegalArgumentException("FIELDPOST_BASE_URL must look so"));

        assertThat(new WrongSettingAnalyzer().analyze(failure).getDescription())
                .startsWith("FIELDPOST_BASE_URL must look");
        assertThat(new WrongSettingAnalyzer().analyze(new NullPointerException()))
                .isNull();
    }
}
