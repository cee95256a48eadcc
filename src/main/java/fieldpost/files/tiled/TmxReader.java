package fieldpost.files.tiled;

import fieldpost.engine.scenario.ScenarioFault;
import java.io.StringReader;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TmxReader {
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "group", "group", "objectgroup", "objectgroup", "imagelayer", "imagelayer");

    private final XMLStreamReader xml;
    private int elements;

    private TmxReader(XMLStreamReader xml) {
        this.xml = xml;
    }

    static ObjectNode read(String text) {
        // Old maps name a DTD. It is passed over, so no entity is ever declared or fetched.
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            int event = xml.next();
            while (event != XMLStreamConstants.START_ELEMENT) {
                event = xml.next();
            }
            String type = xml.getLocalName();
            return new TmxReader(xml).element(0).put("type", type);
        } catch (XMLStreamException broken) {
            String cause = "this is not sound XML. "
                    + String.valueOf(broken.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new ScenarioFault(
                    broken.getLocation() == null ? 1 : broken.getLocation().getLineNumber(), cause);
        }
    }

    private ObjectNode element(int depth) throws XMLStreamException {
        if (depth > TiledDocuments.DEEPEST || ++elements > TiledDocuments.MOST_VALUES / 2) {
            throw new ScenarioFault("The file has too many elements, or nests them too deeply.");
        }
        String name = xml.getLocalName();
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        StringBuilder text = new StringBuilder();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                adopt(node, name, xml.getLocalName(), element(depth + 1));
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
            } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new ScenarioFault(xml.getLocation().getLineNumber(), "XML entities are not read.");
            }
        }
        if (!text.toString().isBlank()) {
            node.put(name.equals("property") ? "value" : "data", text.toString().strip());
        }
        return node;
    }

    private static void adopt(ObjectNode parent, String parentName, String name, ObjectNode child) {
        switch (name) {
            case "data", "properties" -> parent.setAll(child);
            case "image" -> parent.set("image", child.path("source").isMissingNode() ? child : child.path("source"));
            case "property" -> list(parent, "properties").add(child);
            case "tileset" -> list(parent, "tilesets").add(child);
            case "chunk" -> list(parent, "chunks").add(child);
            case "tile" -> {
                if (parentName.equals("tileset")) {
                    list(parent, "tiles").add(child);
                } else {
                    list(parent, "data").add(TiledDocuments.text(child, "gid", "0"));
                }
            }
            default -> {
                if (LAYER_TYPES.containsKey(name)) {
                    list(parent, "layers").add(child.put("type", LAYER_TYPES.get(name)));
                }
            }
        }
    }

    private static ArrayNode list(ObjectNode parent, String key) {
        return parent.get(key) instanceof ArrayNode list ? list : parent.putArray(key);
    }
}
