package fieldpost.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ZipTest {
    private static final byte[] TWO = Zip.of(Map.of("a", new byte[600], "b", new byte[600]));

    @Test
    void aCutAnywhereIsSeen() {
        for (int length = 0; length <= TWO.length - 22; length++) {
            byte[] cut = Arrays.copyOf(TWO, length);
            assertThatThrownBy(() -> paths(cut, 2, 1_200)).isInstanceOf(IOException.class);
        }
    }

    @Test
    void whatIsNotReadCountsTowardTheLimits() throws IOException {
        assertThat(paths(TWO, 2, 1_200)).containsExactly("a", "b");
        assertThatThrownBy(() -> paths(TWO, 1, 1_200)).isInstanceOf(Zip.TooBig.class);
        assertThatThrownBy(() -> paths(TWO, 2, 1_199)).isInstanceOf(Zip.TooBig.class);
    }

    @Test
    void aChangedByteIsSeenInAFileThatIsNotRead() throws IOException {
        byte[] packed = stored("sound");
        packed[new String(packed, StandardCharsets.ISO_8859_1).indexOf("sound")] = 'r';

        assertThatThrownBy(() -> paths(packed, 1, 5)).hasMessageContaining("Checksum");
    }

    @Test
    void aFileThatWasZippedIntoAPipeIsRead() throws IOException {
        byte[] packed = stored("sound");
        packed[6] |= 8; // Its size follows it.

        assertThat(paths(packed, 1, 5)).containsExactly("a");
    }

    private static byte[] stored(String text) throws IOException {
        byte[] content = text.getBytes(StandardCharsets.UTF_8);
        var sum = new CRC32();
        sum.update(content);
        var entry = new ZipEntry("a");
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(sum.getValue());
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(entry);
            zip.write(content);
        }
        return packed.toByteArray();
    }

    @Test
    void namesAreReadAsWindowsAndMacsWriteThem() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed, StandardCharsets.ISO_8859_1)) {
            for (String bytes :
                    List.of("dos\\caf\202", "mac/", "mac/cafe\314\201", "__MACOSX/mac/._cafe", ".DS_Store")) {
                zip.putNextEntry(new ZipEntry(bytes));
            }
        }

        assertThat(paths(packed.toByteArray(), 5, 0)).containsExactly("dos/café", "mac/café");
        assertThat(paths(Zip.of(Map.of("café", new byte[0], "карта", new byte[0])), 2, 0))
                .containsExactly("café", "карта");
    }

    private static List<String> paths(byte[] packed, int mostFiles, int mostBytes) throws IOException {
        List<String> paths = new ArrayList<>();
        Zip.read(packed, mostFiles, mostBytes, (path, content) -> paths.add(path));
        return paths;
    }
}
