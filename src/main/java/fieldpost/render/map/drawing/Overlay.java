package fieldpost.render.map.drawing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What lies over the ground, as layers from the bottom up. Each is a drawing of its own, which many overlays may share. */
public final class Overlay {
    private static final String SHAPES = "shapes";

    private final Map<String, Svg> layers = new LinkedHashMap<>();

    /** What a page holds in the element with that {@code data-layer}. */
    public record Layer(String name, String markup) {}

    /** The drawing must not change afterwards. */
    public void lay(String name, Svg drawing) {
        layers.put(name, drawing);
    }

    public List<Svg> drawings() {
        return List.copyOf(layers.values());
    }

    public String document(Box view) {
        Svg whole = new Svg();
        layers.forEach((name, drawing) -> whole.layer(name, () -> whole.add(drawing)));
        return whole.document(view);
    }

    /** Names what is in each layer, and first the shapes that they stamp. */
    public List<String> digests() {
        return Stream.concat(
                        Stream.of(digestOfShapes(shapes())),
                        layers.entrySet().stream().map(Overlay::digest))
                .toList();
    }

    /** What a page lacks, if it has what those {@link #digests} name. */
    public List<Layer> beyond(List<String> had) {
        Svg shapes = shapes();
        return Stream.concat(
                        Stream.of(shapes)
                                .filter(all -> !had.contains(digestOfShapes(all)))
                                .map(all -> new Layer(SHAPES, all.shapes())),
                        layers.entrySet().stream()
                                .filter(layer -> !had.contains(digest(layer)))
                                .map(layer -> new Layer(
                                        layer.getKey(), layer.getValue().markup())))
                .toList();
    }

    private Svg shapes() {
        Svg shapes = new Svg();
        layers.values().forEach(shapes::addShapesOf);
        return shapes;
    }

    private static String digestOfShapes(Svg shapes) {
        return SHAPES + Svg.digestOf(shapes.shapeIds());
    }

    private static String digest(Map.Entry<String, Svg> layer) {
        return layer.getKey() + layer.getValue().digest();
    }
}
