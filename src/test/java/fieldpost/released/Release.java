package fieldpost.released;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.stream.StreamSupport;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** A folder of what one release wrote and promised. {@link ReleaseWriter} makes it, and nobody edits it. */
record Release(Path folder) {
    static final Path ALL = Path.of("src/test/resources/released");

    static final String ORDERS = "# Sent before the upgrade: café";
    static final String RULING = "Fog lies in the valley.";
    static final String MESSAGE = "Is the bridge still up?";

    /** What people hold outside the database, and the ids of what it holds. */
    record Keys(
            String referee,
            String player,
            String apiToken,
            String invitation,
            String replyAddress,
            String session,
            UUID game,
            UUID campaignBattle,
            UUID scenario) {}

    static List<Release> all() {
        return filesIn(ALL, "*").stream()
                .filter(Files::isDirectory)
                .map(Release::new)
                .toList();
    }

    Path backup() {
        return folder.resolve("backup.zip");
    }

    /** Unpacks what {@code ops/keep-data-folder} packed, and gives the data folder. */
    Path dataFolder(Path into) throws IOException {
        Path packed = folder.resolveSibling(folder.getFileName() + "-data-folder.tar.xz");
        try (var tar = new TarArchiveInputStream(new XZCompressorInputStream(Files.newInputStream(packed)))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = into.resolve(entry.getName());
                if (entry.isDirectory()) {
                    Files.createDirectories(
                            path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
                } else {
                    Files.copy(tar, path);
                }
            }
        }
        return into.resolve("data");
    }

    Path keys() {
        return folder.resolve("backup-keys.json");
    }

    Path description() {
        return folder.resolve("openapi.json");
    }

    Path names() {
        return folder.resolve("names.txt");
    }

    Path records() {
        return folder.resolve("records.txt");
    }

    /** Today's shape of each of its {@link #records} that has changed since. Unlike the folder, this is kept up. */
    Path upgrades() {
        return folder.resolveSibling(folder.getFileName() + "-upgraded-records.txt");
    }

    Path archive(String scenario) {
        return folder.resolve("game-" + scenario + ".zip");
    }

    List<Path> archives() {
        return filesIn(folder, "game-*.zip");
    }

    /** The first side's last report in an archive, as the API gave it. */
    static Path reportOf(Path archive) {
        return archive.resolveSibling(archive.getFileName().toString().replace(".zip", ".json"));
    }

    private static List<Path> filesIn(Path folder, String glob) {
        try (var files = Files.newDirectoryStream(folder, glob)) {
            return StreamSupport.stream(files.spliterator(), false)
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
