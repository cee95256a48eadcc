package fieldpost.files.ground.source;

import fieldpost.engine.scenario.ScenarioFault;
import java.time.Duration;
import java.time.Instant;

/**
 * What one import may take.
 *
 * @param fileMegabytes of the map data, as it is given
 * @param unpackedMegabytes of any one file
 * @param blockMegabytes of what is parsed at once: a block of a PBF file, or an element of an XML one
 * @param indexed how many nodes and members of multipolygons are noted for the whole file
 * @param points of what touches the sheet
 * @param deadline when to give up
 */
public record GroundLimits(
        int fileMegabytes, int unpackedMegabytes, int blockMegabytes, int indexed, int points, Instant deadline) {
    public static final long MEGABYTE = 1_000_000;
    public static final GroundLimits COMMAND_LINE =
            new GroundLimits(2_000, 8_000, 34, 16_000_000, 2_000_000, Instant.MAX);

    /** For a server, which has other work to do. The time runs from this call. */
    public static GroundLimits ofServer(Duration time) {
        return new GroundLimits(40, 400, 8, 2_000_000, 500_000, Instant.now().plus(time));
    }

    public void requireTime() {
        if (!Instant.now().isBefore(deadline)) {
            throw new ScenarioFault(
                    "This takes too long here. Take a smaller extract or sheet, or use the import-ground command.");
        }
    }
}
