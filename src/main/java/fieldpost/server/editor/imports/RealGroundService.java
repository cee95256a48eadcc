package fieldpost.server.editor.imports;

import fieldpost.files.ground.ImportedGround;
import fieldpost.files.ground.osm.OsmSurvey;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Cuts sheets from uploads. A server cuts one at a time, for a short while, and holds no connection meanwhile. */
@Service
class RealGroundService {
    private static final Duration LONGEST_CUT = Duration.ofSeconds(30);
    private static final int SECONDS_IN_QUEUE = 10;
    private static final int MOST_TILES = 9;

    private final GroundUploadRepository uploads;
    private final ScenarioLibraryService library;
    private final TransactionTemplate transaction;
    private final Semaphore turn = new Semaphore(1, true);

    /** @param names of its files, the map data first */
    record Upload(OsmSurvey survey, List<String> names) {}

    /** @param ground as SVG */
    record Preview(MapPicture picture, String ground, List<String> notes) {}

    RealGroundService(GroundUploadRepository uploads, ScenarioLibraryService library, TransactionTemplate transaction) {
        this.uploads = uploads;
        this.library = library;
        this.transaction = transaction;
    }

    Optional<Upload> find(ScenarioAccess access) {
        return uploads.findSurvey(access).map(survey -> new Upload(survey, uploads.findNames(access)));
    }

    /** What is not sent stays as it was uploaded before. */
    void upload(ScenarioAccess access, Optional<GroundFile> data, List<GroundFile> tiles) {
        if (tiles.size() > MOST_TILES) {
            throw Refusal.tooLong("Upload up to " + MOST_TILES + " tiles: only those under the sheet are needed.");
        }
        inTurn(limits -> {
            List<GroundFile> earlier = data.isEmpty() || tiles.isEmpty() ? uploads.findFiles(access) : List.of();
            List<GroundFile> files = new ArrayList<>();
            files.add(data.or(() -> earlier.stream().findFirst())
                    .orElseThrow(() -> Refusal.faulty("Choose a file of OpenStreetMap data.")));
            files.addAll(tiles.isEmpty() ? earlier.stream().skip(1).toList() : tiles);
            if (files.stream().mapToLong(GroundFile::size).sum() > 48 * GroundLimits.MEGABYTE) {
                throw Refusal.tooLong("The map data and its tiles may be 48 MB long. Take a smaller extract.");
            }
            OsmSurvey survey = OsmSurvey.of(files.get(0), limits);
            transaction.executeWithoutResult(status -> {
                uploads.begin(access, survey);
                for (int i = 0; i < files.size(); i++) {
                    uploads.add(access, i, files.get(i).name(), bytesOf(files.get(i)));
                }
            });
            return survey;
        });
    }

    private static byte[] bytesOf(GroundFile file) {
        try (InputStream content = file.open()) {
            return content.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    Preview preview(ScenarioAccess access, ImportedGround.Request request) {
        return inTurn(limits -> {
            ImportedGround ground = cut(access, request, limits);
            MapSheet sheet = MapSheet.of(ground.playable());
            return new Preview(sheet.bare(), sheet.ground(), ground.notes());
        });
    }

    /** Makes the sheet the scenario's map. */
    void use(ScenarioAccess access, ImportedGround.Request request) {
        ImportedGround ground = inTurn(limits -> {
            ImportedGround sheet = cut(access, request, limits);
            sheet.playable();
            return sheet;
        });
        library.revise(access, OptionalInt.empty(), "import real ground", ground::into);
    }

    private ImportedGround cut(ScenarioAccess access, ImportedGround.Request request, GroundLimits limits) {
        List<GroundFile> files = uploads.findFiles(access);
        if (files.isEmpty()) {
            throw Refusal.outOfTurn("Your files are no longer kept. Upload them again.");
        }
        return ImportedGround.of(files.get(0), files.subList(1, files.size()), request, limits);
    }

    private <T> T inTurn(Function<GroundLimits, T> work) {
        try {
            if (turn.tryAcquire(SECONDS_IN_QUEUE, TimeUnit.SECONDS)) {
                try {
                    return Refusal.unlessSound("", () -> work.apply(GroundLimits.ofServer(LONGEST_CUT)));
                } finally {
                    turn.release();
                }
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.outOfTurn("The server is busy with another sheet. Try again in a minute.");
    }
}
