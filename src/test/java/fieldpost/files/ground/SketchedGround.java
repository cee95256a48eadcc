package fieldpost.files.ground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import crosby.binary.Fileformat;
import crosby.binary.Osmformat;
import fieldpost.engine.map.Hex;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.SheetPlacement;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;

/** Invented map data around a sheet. Points are a column and a row in turn, and tags are written {@code k=v,k=v}. */
public final class SketchedGround {
    private final SheetPlacement sheet;
    private final List<String> strings = new ArrayList<>(List.of(""));
    private final Map<List<Double>, Node> nodes = new LinkedHashMap<>();
    private final List<Way> ways = new ArrayList<>();
    private final List<Relation> relations = new ArrayList<>();

    private record Node(long id, double latitude, double longitude, String tags) {}

    private record Way(long id, List<Long> nodes, String tags) {}

    private record Relation(List<Long> outer, List<Long> inner, String tags) {}

    public SketchedGround(SheetPlacement sheet) {
        this.sheet = sheet;
    }

    /** A whole row is the centre of an odd column's hex. */
    public long node(String tags, double column, double row) {
        return nodes.computeIfAbsent(
                        List.of(column, row),
                        spot -> new Node(
                                nodes.size() + 1,
                                sheet.latitudeOf(row),
                                sheet.longitudeOf(column * new Hex(1, 1).x()),
                                tags))
                .id();
    }

    public long way(String tags, double... points) {
        List<Long> ids = new ArrayList<>();
        for (int i = 0; i < points.length; i += 2) {
            ids.add(node("", points[i], points[i + 1]));
        }
        ways.add(new Way(ways.size() + 1, ids, tags));
        return ways.size();
    }

    public long box(String tags, double left, double top, double right, double bottom) {
        return way(tags, left, top, right, top, right, bottom, left, bottom, left, top);
    }

    public void multipolygon(String tags, List<Long> outer, List<Long> inner) {
        relations.add(new Relation(outer, inner, "type=multipolygon," + tags));
    }

    private static Map<String, String> split(String tags) {
        return Arrays.stream(tags.split(","))
                .filter(tag -> !tag.isEmpty())
                .collect(Collectors.toMap(tag -> tag.split("=")[0], tag -> tag.split("=")[1]));
    }

    public byte[] xml() {
        return xml(false);
    }

    /** @param backwards as Overpass may write it: relations, ways, and then nodes in no rising order */
    byte[] xml(boolean backwards) {
        List<String> lines = new ArrayList<>();
        nodes.values()
                .forEach(node -> lines.add("<node id='%s' lat='%s' lon='%s'>%s</node>"
                        .formatted(node.id(), node.latitude(), node.longitude(), tagsOf(node.tags()))));
        ways.forEach(way -> lines.add("<way id='%s'>%s%s</way>"
                .formatted(way.id(), each("<nd ref='%s'/>", way.nodes()), tagsOf(way.tags()))));
        relations.forEach(relation -> lines.add("<relation id='%s'>%s%s%s</relation>"
                .formatted(
                        lines.size(),
                        each("<member type='way' ref='%s' role='outer'/>", relation.outer()),
                        each("<member type='way' ref='%s' role='inner'/>", relation.inner()),
                        tagsOf(relation.tags()))));
        if (backwards) {
            Collections.reverse(lines);
        }
        Extent bounds = sheet.extent(3);
        return "<?xml version='1.0'?>\n<osm>\n<bounds minlat='%s' minlon='%s' maxlat='%s' maxlon='%s'/>\n%s\n</osm>\n"
                .formatted(bounds.south(), bounds.west(), bounds.north(), bounds.east(), String.join("\n", lines))
                .getBytes(UTF_8);
    }

    private static String each(String pattern, List<Long> ids) {
        return ids.stream().map(pattern::formatted).collect(Collectors.joining());
    }

    private static String tagsOf(String tags) {
        return split(tags).entrySet().stream()
                .map(tag -> "<tag k='%s' v='%s'/>".formatted(tag.getKey(), tag.getValue()))
                .collect(Collectors.joining());
    }

    byte[] pbf() throws IOException {
        var dense = Osmformat.DenseNodes.newBuilder();
        long[] last = new long[2];
        for (Node node : nodes.values()) {
            long[] here = {Math.round(node.latitude() * 1e7), Math.round(node.longitude() * 1e7)};
            dense.addId(1).addLat(here[0] - last[0]).addLon(here[1] - last[1]);
            split(node.tags())
                    .forEach((key, value) -> dense.addKeysVals(string(key)).addKeysVals(string(value)));
            dense.addKeysVals(0);
            last = here;
        }
        var wayGroup = Osmformat.PrimitiveGroup.newBuilder();
        for (Way way : ways) {
            var written = wayGroup.addWaysBuilder().setId(way.id()).addAllRefs(differences(way.nodes()));
            split(way.tags())
                    .forEach((key, value) -> written.addKeys(string(key)).addVals(string(value)));
        }
        var relationGroup = Osmformat.PrimitiveGroup.newBuilder();
        for (Relation relation : relations) {
            List<Long> all = new ArrayList<>(relation.outer());
            all.addAll(relation.inner());
            var written = relationGroup.addRelationsBuilder().setId(1).addAllMemids(differences(all));
            all.forEach(id -> written.addTypes(Osmformat.Relation.MemberType.WAY)
                    .addRolesSid(string(relation.inner().contains(id) ? "inner" : "outer")));
            split(relation.tags())
                    .forEach((key, value) -> written.addKeys(string(key)).addVals(string(value)));
        }
        var file = new ByteArrayOutputStream();
        Extent bounds = sheet.extent(3);
        var header = Osmformat.HeaderBlock.newBuilder().addRequiredFeatures("DenseNodes");
        header.getBboxBuilder()
                .setBottom((long) (bounds.south() * 1e9))
                .setLeft((long) (bounds.west() * 1e9))
                .setTop((long) (bounds.north() * 1e9))
                .setRight((long) (bounds.east() * 1e9));
        block(file, "OSMHeader", header.build().toByteArray());
        for (var group : List.of(Osmformat.PrimitiveGroup.newBuilder().setDense(dense), wayGroup, relationGroup)) {
            var block = Osmformat.PrimitiveBlock.newBuilder().addPrimitivegroup(group);
            strings.forEach(string -> block.getStringtableBuilder().addS(ByteString.copyFromUtf8(string)));
            block(file, "OSMData", block.build().toByteArray());
        }
        return file.toByteArray();
    }

    private int string(String text) {
        strings.add(text);
        return strings.size() - 1;
    }

    private static List<Long> differences(List<Long> ids) {
        List<Long> differences = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            differences.add(ids.get(i) - (i == 0 ? 0 : ids.get(i - 1)));
        }
        return differences;
    }

    private static void block(ByteArrayOutputStream file, String type, byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var deflater = new DeflaterOutputStream(packed)) {
            deflater.write(content);
        }
        var blob = Fileformat.Blob.newBuilder()
                .setRawSize(content.length)
                .setZlibData(ByteString.copyFrom(packed.toByteArray()))
                .build();
        var header = Fileformat.BlobHeader.newBuilder()
                .setType(type)
                .setDatasize(blob.getSerializedSize())
                .build();
        new DataOutputStream(file).writeInt(header.getSerializedSize());
        header.writeTo(file);
        blob.writeTo(file);
    }

    /** An SRTM tile, whose metres are given by each sample's column and row. */
    public static byte[] tile(int side, IntBinaryOperator metres) {
        ByteBuffer samples = ByteBuffer.allocate(2 * side * side);
        for (int i = 0; i < side * side; i++) {
            samples.putShort((short) metres.applyAsInt(i % side, i / side));
        }
        return samples.array();
    }

    /** A village at a bridge, with a wood and a hill, on 12 by 10 hexes. */
    public static SketchedGround village(SheetPlacement sheet) {
        var ground = new SketchedGround(sheet);
        ground.node("place=village,name=Mühlbach", 9, 5);
        ground.node("natural=peak,name=Galgenberg", 3, 8);
        ground.box("landuse=residential", 7.5, 3.7, 10.5, 6.4);
        ground.box("landuse=forest", -5, -5, 4.5, 3.4);
        ground.way("waterway=river", 5.5, -9, 6.5, 5, 6.2, 20);
        ground.way("waterway=stream", 20, 9, 6.5, 5);
        ground.way("highway=secondary", -9, 5, 3, 4.3, 9, 4.3, 25, 4);
        ground.way("highway=motorway", -9, 9.8, 25, 9.8);
        return ground;
    }
}
