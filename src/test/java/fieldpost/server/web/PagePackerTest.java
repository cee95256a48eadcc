package fieldpost.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class PagePackerTest {
    private static final String MARK = "<!--settled-->";
    private static final String MAP =
            new Random(1).ints(20_000).mapToObj(Integer::toString).collect(Collectors.joining("é"));

    @Test
    void aPageUnpacksAsItWas() throws IOException {
        for (String page : List.of("", MAP, MARK + MAP, "Anna" + MARK + MAP + MARK + "1", "Ben" + MARK + MAP + MARK)) {
            assertThat(received(page, null)).isEqualTo(page);
            assertThat(received(page, new SettledPart())).isEqualTo(page);
        }
    }

    @Test
    void aLaterVisitIsGivenTheSettledPartOfTheFirst() throws IOException {
        var settled = new SettledPart();
        received("Anna" + MARK + MAP + MARK + "1", settled);

        assertThat(received("Bénédicte" + MARK + MARK + "22", settled))
                .isEqualTo("Bénédicte" + MARK + MAP + MARK + "22");
    }

    private static String received(String page, SettledPart settled) throws IOException {
        byte[] packed = PagePacker.gzip(page.getBytes(StandardCharsets.UTF_8), settled);
        try (var unpacked = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return new String(unpacked.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
