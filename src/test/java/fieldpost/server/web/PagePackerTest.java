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
    @Test
    void aPageUnpacksAsItWasWhateverWasPackedBefore() throws IOException {
        var packer = new PagePacker();
        String map = new Random(1).ints(20_000).mapToObj(Integer::toString).collect(Collectors.joining("é"));
        for (String page : List.of(
                "",
                map,
                "<!--settled-->" + map,
                "Anna<!--settled-->" + map + "<!--settled-->1",
                "Ben<!--settled-->" + map + "<!--settled-->",
                "Ben<!--settled-->" + map + "!<!--settled-->")) {
            byte[] plain = page.getBytes(StandardCharsets.UTF_8);
            try (var unpacked = new GZIPInputStream(new ByteArrayInputStream(packer.gzip(plain)))) {
                assertThat(unpacked.readAllBytes()).isEqualTo(plain);
            }
        }
    }
}
