package fieldpost.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fieldpost.testing.Program;
import fieldpost.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a release named goes away. More may come. */
class PromisesTest {
    private static final String RELEASES = "fieldpost.released.Release#all";

    private final TestServer server = TestServer.shared();

    @ParameterizedTest
    @MethodSource(RELEASES)
    void itsCommandsRoutesSettingsRulesAndMigrationsStand(Release release) throws IOException {
        assertThat(lost(Files.readAllLines(release.names()), PublicNames.of(server)))
                .as("gone or changed")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void aProgramThatWasWrittenAgainstItsApiStillWorks(Release release) throws IOException {
        var then = new ApiTerms(Files.readString(release.description()));
        var now = new ApiTerms(Program.administrator().get("/api/openapi.json").body());

        assertThat(lost(then.offers(), now.offers()))
                .as("gone, or of another type")
                .isEmpty();
        assertThat(now.demandsBeyond(then)).as("newly required").isEmpty();
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void aStoredRecordChangesOnlyWithANewFormat(Release release) throws IOException {
        List<String> then = Files.readAllLines(release.records());
        assumeTrue(then.contains(StoredRecords.heading()), "Saves upgrades this format");

        assertThat(lost(then, StoredRecords.of(server)))
                .as("changed with no new format; see docs/architecture.md")
                .isEmpty();
    }

    private static List<String> lost(Collection<String> then, Collection<String> now) {
        return then.stream().filter(line -> !now.contains(line)).toList();
    }
}
