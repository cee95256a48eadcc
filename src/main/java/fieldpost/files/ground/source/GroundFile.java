package fieldpost.files.ground.source;

import fieldpost.engine.scenario.ScenarioFault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOSupplier;

/** A file of map data or of heights, which can be read many times over. */
public record GroundFile(String name, long size, IOSupplier<InputStream> content) {
    public static GroundFile of(String name, byte[] bytes) {
        return new GroundFile(name, bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    public InputStream open() throws IOException {
        return content.get();
    }

    /** The cause goes on from the file's name. */
    public ScenarioFault fault(String cause) {
        return new ScenarioFault(name + " " + cause);
    }

    public ScenarioFault cutOff() {
        return fault("is cut off: the download did not finish. Download it again.");
    }

    public ScenarioFault damaged() {
        return fault("is damaged. Download it again.");
    }

    /** Refuses what a failed download leaves under the name of the file that was wanted. */
    public void requireNoWebPage(String beginning) {
        if (beginning.isBlank()) {
            throw fault("is empty. Download it again.");
        }
        if (beginning.matches("(?is).*<(!doctype html|html|head|body)\\b.*") && !beginning.contains("<osm")) {
            throw fault("is an HTML page, probably the error page of a download that failed."
                    + " Open it in a browser to see what it says.");
        }
    }
}
