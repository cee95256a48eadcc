package fieldpost.files.ground.osm;

import static fieldpost.files.ground.source.GroundLimits.MEGABYTE;

import com.carrotsearch.hppc.LongArrayList;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import fieldpost.files.ground.osm.OsmHandler.Element;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.codehaus.stax2.XMLInputFactory2;

/** One pass through an {@code .osm} file. Osmosis' reader is not used, since it refuses what Overpass gives by default. */
final class OsmXmlReader {
    private final GroundFile file;
    private final GroundLimits limits;
    private final Set<Element> wanted;
    private final OsmHandler handler;
    private final Map<String, String> tags = new HashMap<>();
    private final LongArrayList nodes = new LongArrayList();
    private final List<OsmHandler.Member> members = new ArrayList<>();
    private long bytesRead;
    private long elementBegan;
    private boolean isAtEnd;

    OsmXmlReader(GroundFile file, GroundLimits limits, Set<Element> wanted, OsmHandler handler) {
        this.file = file;
        this.limits = limits;
        this.wanted = wanted;
        this.handler = handler;
    }

    void read(IOSupplier<InputStream> content) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try (InputStream stream = limited(content.get())) {
            readRoot(factory.createXMLStreamReader(stream));
        } catch (XMLStreamException fault) {
            if (fault.getCause() instanceof IOException cause && !(cause instanceof CharConversionException)) {
                throw cause;
            }
            throw isAtEnd
                    ? file.cutOff()
                    : file.fault("is not sound XML"
                            + (fault.getLocation() == null
                                    ? ""
                                    : " in line " + fault.getLocation().getLineNumber())
                            + ". Download it again.");
        }
    }

    private InputStream limited(InputStream content) {
        return new ProxyInputStream(content) {
            @Override
            protected void afterRead(int count) {
                isAtEnd = count < 0;
                bytesRead += Math.max(0, count);
                limits.requireTime();
                if (bytesRead > limits.unpackedMegabytes() * MEGABYTE) {
                    throw OsmFile.tooBig(file, "unpacks to more than %,d MB", limits.unpackedMegabytes());
                } else if (bytesRead - elementBegan > limits.blockMegabytes() * MEGABYTE) {
                    throw OsmFile.tooBig(file, "has an element of more than %,d MB", limits.blockMegabytes());
                }
            }
        };
    }

    private void readRoot(XMLStreamReader xml) throws XMLStreamException {
        if (!nextChild(xml) || !xml.getLocalName().equals("osm")) {
            throw OsmFile.notMapData(file, "<" + xml.getLocalName() + ">");
        }
        while (nextChild(xml)) {
            elementBegan = bytesRead;
            switch (xml.getLocalName()) {
                case "bounds" -> {
                    handler.bounds(new Extent(
                            degrees(xml, "minlat"),
                            degrees(xml, "minlon"),
                            degrees(xml, "maxlat"),
                            degrees(xml, "maxlon")));
                    skip(xml);
                }
                case "remark" -> requireNoError(xml.getElementText().strip());
                case "node", "way", "relation" -> readElement(xml);
                default -> skip(xml);
            }
        }
        // A packed file's checksum comes last.
        while (xml.hasNext()) {
            xml.next();
        }
    }

    /** Overpass closes the file properly when it gives up half way. */
    private void requireNoError(String remark) {
        if (remark.contains("error")) {
            throw file.fault("is cut off: the server that made it gave up, saying \"%.200s\".".formatted(remark));
        }
    }

    private void readElement(XMLStreamReader xml) throws XMLStreamException {
        String name = xml.getLocalName();
        boolean isDeleted =
                text(xml, "action").equals("delete") || text(xml, "visible").equals("false");
        if (isDeleted || (name.equals("node") && !wanted.contains(Element.NODE))) {
            skip(xml);
        } else if (name.equals("node")) {
            long id = whole(xml, "id");
            double latitude = degrees(xml, "lat");
            double longitude = degrees(xml, "lon");
            readParts(xml);
            handler.node(id, latitude, longitude, tags);
        } else {
            long id = whole(xml, "id");
            readParts(xml);
            if (name.equals("way") && wanted.contains(Element.WAY)) {
                handler.way(id, nodes.toArray(), tags);
            } else if (name.equals("relation") && wanted.contains(Element.RELATION)) {
                handler.relation(List.copyOf(members), tags);
            }
        }
    }

    private void readParts(XMLStreamReader xml) throws XMLStreamException {
        tags.clear();
        nodes.elementsCount = 0;
        members.clear();
        while (nextChild(xml)) {
            String part = xml.getLocalName();
            if (part.equals("tag")) {
                tags.put(text(xml, "k"), text(xml, "v"));
            } else if (part.equals("member") && text(xml, "type").equals("way")) {
                members.add(new OsmHandler.Member(
                        whole(xml, "ref"), text(xml, "role").equals("inner")));
            } else if (part.equals("nd")) {
                nodes.add(whole(xml, "ref"));
                // Overpass's "out geom" writes a node's position into its ways.
                if (wanted.contains(Element.NODE) && !text(xml, "lat").isEmpty()) {
                    handler.node(whole(xml, "ref"), degrees(xml, "lat"), degrees(xml, "lon"), Map.of());
                }
            }
            skip(xml);
        }
    }

    /** False at the end of the parent. */
    private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            if (event == XMLStreamConstants.END_DOCUMENT) {
                throw new XMLStreamException("There is no element.");
            }
            event = xml.next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private static void skip(XMLStreamReader xml) throws XMLStreamException {
        int depth = 1;
        while (depth > 0) {
            depth += nextChild(xml) ? 1 : -1;
        }
    }

    private static String text(XMLStreamReader xml, String attribute) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
    }

    private long whole(XMLStreamReader xml, String attribute) {
        try {
            return Long.parseLong(text(xml, attribute).strip());
        } catch (NumberFormatException noNumber) {
            throw noNumber(xml, attribute);
        }
    }

    private double degrees(XMLStreamReader xml, String attribute) {
        try {
            double degrees = Double.parseDouble(text(xml, attribute));
            if (!(Math.abs(degrees) <= 180)) {
                throw noNumber(xml, attribute);
            }
            return degrees;
        } catch (NumberFormatException noNumber) {
            throw noNumber(xml, attribute);
        }
    }

    private RuntimeException noNumber(XMLStreamReader xml, String attribute) {
        return file.fault("is damaged in line %s: \"%.40s\" is no %s of a %s."
                .formatted(xml.getLocation().getLineNumber(), text(xml, attribute), attribute, xml.getLocalName()));
    }
}
