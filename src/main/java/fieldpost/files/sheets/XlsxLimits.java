package fieldpost.files.sheets;

import fieldpost.files.Zip;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A pass over a workbook's parts before it is read. The library sets no limits, and does not tell of merged cells. */
final class XlsxLimits {
    private static final int MOST_PARTS = 1_000;
    private static final int MOST_ROWS = 50_000;
    private static final int MOST_ELEMENTS = 1_000_000;
    private static final Pattern NEAR_CELL = Pattern.compile("([A-Z]{1,2}|A[A-L][A-Z]|AM[A-J])[0-9]{1,7}");

    private final Map<String, String> partsById = new HashMap<>();
    private final Map<String, List<String>> mergesByPart = new HashMap<>();
    private int bytesLeft = 20_000_000;
    private int rows;
    private int elements;
    private int cellsInRow;
    private boolean styled;

    XlsxLimits(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            if (zip.getEntry("[Content_Types].xml") == null || zip.getEntry("xl/workbook.bin") != null) {
                throw new SheetFault("This is an .ods, .numbers or other packed file, which Fieldpost does not read."
                        + " Save it as .xlsx or CSV, and send that.");
            }
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            require(parts.size() <= MOST_PARTS, "1,000 parts");
            for (ZipArchiveEntry part : parts) {
                try (InputStream content = zip.getInputStream(part)) {
                    byte[] bytes = content.readNBytes(bytesLeft + 1);
                    bytesLeft -= bytes.length;
                    require(bytesLeft >= 0, "20 MB when it is unpacked");
                    scan(Zip.fileName(part.getName()), bytes);
                }
            }
        }
    }

    boolean hasStyles() {
        return styled;
    }

    /** Ranges such as {@code A2:A9}. */
    List<String> mergesIn(String sheetId) {
        return mergesByPart.getOrDefault(partsById.getOrDefault(sheetId, ""), List.of());
    }

    private void scan(String part, byte[] bytes) {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    note(part, xml);
                }
            }
        } catch (XMLStreamException ignored) {
            // Pictures are no XML. If a sheet is broken, the library stops at the same place.
        }
    }

    private void note(String part, XMLStreamReader xml) {
        require(++elements <= MOST_ELEMENTS, "a million cells, values and styles");
        switch (xml.getLocalName()) {
            case "row" -> {
                cellsInRow = 0;
                require(++rows <= MOST_ROWS, "50,000 rows");
            }
            case "c" -> {
                String address = attribute(xml, "r");
                require(
                        ++cellsInRow <= Sheet.MOST_COLUMNS
                                && (address.isEmpty()
                                        || NEAR_CELL.matcher(address).matches()),
                        "1,024 columns");
            }
            case "mergeCell" ->
                mergesByPart.computeIfAbsent(part, none -> new ArrayList<>()).add(attribute(xml, "ref"));
            case "Relationship" -> {
                if (part.equals("workbook.xml.rels")) {
                    String target = attribute(xml, "Target");
                    partsById.put(attribute(xml, "Id"), target.substring(target.lastIndexOf('/') + 1));
                }
            }
            default -> styled |= xml.getLocalName().equals("cellXfs");
        }
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private static void require(boolean within, String limit) {
        if (!within) {
            throw new SheetFault("A workbook may have " + limit + ", and this one has more."
                    + " Copy the rows that matter into a new one.");
        }
    }
}
