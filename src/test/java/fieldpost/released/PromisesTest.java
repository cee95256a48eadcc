package fieldpost.released;

import static org.assertj.core.api.Assertions.assertThat;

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
        List<String> promised = Files.readAllLines(release.names()).stream()
                .filter(PublicNames::isPromised)
                .toList();

        assertThat(lost(promised, PublicNames.of(server))).as("gone or changed").isEmpty();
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
    void aStoredRecordChangesOnlyWithAnUpgradeStep(Release release) throws IOException {
        List<String> now = StoredRecords.of(server);
        List<String> then = Files.readAllLines(release.records());
        List<String> changed = lost(then, now).stream()
                .map(line -> StoredRecords.successorOf(line, lost(now, then)))
                .toList();

        assertThat(changed)
                .as("give Saves a step that upgrades it, and list its shape in " + release.upgrades())
                .containsExactlyInAnyOrderElementsOf(
                        Files.exists(release.upgrades()) ? Files.readAllLines(release.upgrades()) : List.of());
    }

    private static List<String> lost(Collection<String> then, Collection<String> now) {
        return then.stream().filter(line -> !now.contains(line)).toList();
    }
}
