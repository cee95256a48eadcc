package fieldpost.server.archives;

import fieldpost.server.game.RefereeAccess;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Exports and imports games, and opens their archives as text. */
final class TestArchives {
    private TestArchives() {}

    static byte[] export(RefereeAccess desk) {
        return TestServer.shared().bean(GameExportService.class).archive(desk);
    }

    /** As the referee of that game. */
    static RefereeAccess restore(TestGame game, byte[] archive) {
        return TestServer.shared().bean(GameImportService.class).restore(game.visitor(game.refereesAddress()), archive);
    }

    static Map<String, String> unpack(byte[] archive) {
        Map<String, String> files = new LinkedHashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    static byte[] pack(Map<String, String> files) {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
