package fieldpost;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WrongSettingTest {
    @Test
    void onlyAWrongSettingIsToldWithoutItsStackTrace() {
        var failure =
                new IllegalStateException("a bean", new IllegalArgumentException("FIELDPOST_BASE_URL must look so"));

        assertThat(new WrongSetting().analyze(failure).getDescription()).startsWith("FIELDPOST_BASE_URL must look");
        assertThat(new WrongSetting().analyze(new NullPointerException())).isNull();
    }
}
