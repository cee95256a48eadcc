package fieldpost.server.editor.backdrop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScanTest {
    @ParameterizedTest
    @ValueSource(strings = {"grey-with-transparency.png", "grey-in-inks.jpg"})
    void aMiddleGreyIsNotBleached(String file) throws IOException {
        BufferedImage kept = Scan.of(Files.readAllBytes(Path.of("src/test/resources/pictures", file)))
                .pixels();

        assertThat(kept.getRGB(4, 4) & 0xFF).isBetween(125, 131);
    }
}
