package fieldpost.files.ground.osm;

import static fieldpost.files.ground.source.GroundLimits.MEGABYTE;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOSupplier;

/** OpenStreetMap data in any of its formats, which is known by how it begins, whatever it is called. */
final class OsmFile {
    private static final int BEGINNING = 4_096;
    private static final int BUFFER = 65_536;

    private final GroundFile file;
    private final IOBiConsumer<Set<OsmHandler.Element>, OsmHandler> reader;

    OsmFile(GroundFile file, GroundLimits limits) {
        this.file = file;
        if (file.size() > limits.fileMegabytes() * MEGABYTE) {
            throw tooBig(file, "is longer than %,d MB", limits.fileMegabytes());
        }
        try {
            String signature = new String(beginning(file::open), StandardCharsets.ISO_8859_1);
            if (signature.startsWith("OSMHeader", 6)) {
                this.reader = new OsmPbfReader(file, limits)::read;
                return;
            } else if (signature.startsWith("BZh") || signature.startsWith("PK\3\4")) {
                throw file.fault("is packed as .bz2 or .zip. Unpack it, or download the .osm.pbf.");
            }
            IOSupplier<InputStream> xml =
                    signature.startsWith("\037\213") ? () -> new GZIPInputStream(file.open(), BUFFER) : file::open;
            String text = TextFile.decode(beginning(xml));
            file.requireNoWebPage(text);
            if (!text.stripLeading().startsWith("<")) {
                throw notMapData(file, text);
            }
            this.reader = (wanted, handler) -> new OsmXmlReader(file, limits, wanted, handler).read(xml);
        } catch (IOException fault) {
            throw unreadable(fault);
        }
    }

    private static byte[] beginning(IOSupplier<InputStream> content) throws IOException {
        try (InputStream stream = content.get()) {
            return stream.readNBytes(BEGINNING);
        }
    }

    /** One pass through the whole file. */
    void read(Set<OsmHandler.Element> wanted, OsmHandler handler) {
        try {
            reader.accept(wanted, handler);
        } catch (IOException fault) {
            throw unreadable(fault);
        }
    }

    private ScenarioFault unreadable(IOException fault) {
        return fault instanceof EOFException ? file.cutOff() : file.damaged();
    }

    /** A server that refuses a download often says why in a line of text. */
    static ScenarioFault notMapData(GroundFile file, String beginning) {
        String line = beginning.strip().lines().findFirst().orElse("");
        return file.fault("is not OpenStreetMap data (.osm, .osm.gz or .osm.pbf)."
                + (line.matches("\\P{C}+") ? " It begins: %.120s".formatted(line) : ""));
    }

    static ScenarioFault tooBig(GroundFile file, String cause, int limit) {
        return file.fault(String.format(Locale.ROOT, cause, limit) + ", which is the limit. Take a smaller extract.");
    }
}
