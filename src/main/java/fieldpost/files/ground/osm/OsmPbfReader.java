package fieldpost.files.ground.osm;

import static fieldpost.files.ground.source.GroundLimits.MEGABYTE;

import com.google.protobuf.ByteString;
import crosby.binary.Fileformat;
import crosby.binary.Osmformat;
import fieldpost.files.ground.osm.OsmHandler.Element;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;

/** Reads an {@code .osm.pbf}. The library's own stream of blocks is not used: it takes a cut-off file for a whole one. */
final class OsmPbfReader {
    private static final int LONGEST_HEADER = 65_536;
    private static final int MOST_BLOCKS = 200_000;
    private static final double BILLION = 1e9;
    private static final Set<String> UNDERSTOOD = Set.of("OsmSchema-V0.6", "DenseNodes");

    private final GroundFile file;
    private final GroundLimits limits;
    private final List<Block> blocks = new ArrayList<>();

    /** {@code holds} is everything until the block has been read once. Later passes skip what they do not want. */
    private record Block(int headerSize, int size, String type, Set<Element> holds) {}

    /** Skims the file, so that one which is cut off is refused at once. */
    OsmPbfReader(GroundFile file, GroundLimits limits) throws IOException {
        this.file = file;
        this.limits = limits;
        try (var stream = new DataInputStream(file.open())) {
            long left = file.size();
            while (left > 0) {
                int headerSize = stream.readInt();
                if (headerSize < 0 || headerSize > LONGEST_HEADER || blocks.size() == MOST_BLOCKS) {
                    throw file.damaged();
                }
                var header = Fileformat.BlobHeader.parseFrom(IOUtils.readFully(stream, headerSize));
                requireSmall(header.getDatasize());
                left -= (long) Integer.BYTES + headerSize + header.getDatasize();
                stream.skipNBytes(header.getDatasize());
                blocks.add(new Block(
                        Integer.BYTES + headerSize,
                        header.getDatasize(),
                        header.getType(),
                        EnumSet.allOf(Element.class)));
            }
            if (left < 0) {
                throw file.cutOff();
            }
        }
    }

    private void requireSmall(int size) {
        if (size < 0) {
            throw file.damaged();
        } else if (size > limits.blockMegabytes() * MEGABYTE) {
            throw OsmFile.tooBig(file, "has a block of more than %,d MB", limits.blockMegabytes());
        }
    }

    void read(Set<Element> wanted, OsmHandler handler) throws IOException {
        long unpacked = 0;
        try (InputStream stream = file.open()) {
            for (Block block : blocks) {
                limits.requireTime();
                stream.skipNBytes(block.headerSize());
                if (Collections.disjoint(block.holds(), wanted)) {
                    stream.skipNBytes(block.size());
                    continue;
                }
                byte[] content = unpacked(Fileformat.Blob.parseFrom(IOUtils.readFully(stream, block.size())));
                unpacked += content.length;
                if (unpacked > limits.unpackedMegabytes() * MEGABYTE) {
                    throw OsmFile.tooBig(file, "unpacks to more than %,d MB", limits.unpackedMegabytes());
                } else if (block.type().equals("OSMHeader")) {
                    readHeader(Osmformat.HeaderBlock.parseFrom(content), handler);
                } else if (block.type().equals("OSMData")) {
                    block.holds()
                            .retainAll(
                                    new Primitives(Osmformat.PrimitiveBlock.parseFrom(content), handler).tell(wanted));
                }
            }
        } catch (IndexOutOfBoundsException listsDisagree) {
            throw file.damaged();
        }
    }

    private byte[] unpacked(Fileformat.Blob blob) throws IOException {
        if (blob.hasRaw()) {
            return blob.getRaw().toByteArray();
        } else if (!blob.hasZlibData()) {
            throw file.fault("is packed in a way that Fieldpost cannot read. Save it with zlib, as is usual.");
        }
        requireSmall(blob.getRawSize());
        try (var stream = new InflaterInputStream(blob.getZlibData().newInput())) {
            // Asking for a byte more reaches the checksum.
            byte[] content = stream.readNBytes(blob.getRawSize() + 1);
            if (content.length != blob.getRawSize()) {
                throw file.damaged();
            }
            return content;
        }
    }

    private void readHeader(Osmformat.HeaderBlock header, OsmHandler handler) {
        for (String feature : header.getRequiredFeaturesList()) {
            if (!UNDERSTOOD.contains(feature)) {
                throw file.fault(
                        "is no plain extract: it needs \"%.40s\". Download the ordinary one.".formatted(feature));
            }
        }
        if (header.hasBbox()) {
            Osmformat.HeaderBBox box = header.getBbox();
            handler.bounds(new Extent(
                    box.getBottom() / BILLION,
                    box.getLeft() / BILLION,
                    box.getTop() / BILLION,
                    box.getRight() / BILLION));
        }
    }

    /** The elements of one block, in whose lists each number is the difference from the one before. */
    private static final class Primitives {
        private final Osmformat.PrimitiveBlock block;
        private final OsmHandler handler;
        private final List<String> strings;

        Primitives(Osmformat.PrimitiveBlock block, OsmHandler handler) {
            this.block = block;
            this.handler = handler;
            this.strings = block.getStringtable().getSList().stream()
                    .map(ByteString::toStringUtf8)
                    .toList();
        }

        /** Gives the kinds that the block holds, wanted or not. */
        Set<Element> tell(Set<Element> wanted) {
            Set<Element> holds = EnumSet.noneOf(Element.class);
            for (Osmformat.PrimitiveGroup group : block.getPrimitivegroupList()) {
                if (group.getNodesCount() > 0 || group.hasDense()) {
                    holds.add(Element.NODE);
                }
                if (group.getWaysCount() > 0) {
                    holds.add(Element.WAY);
                }
                if (group.getRelationsCount() > 0) {
                    holds.add(Element.RELATION);
                }
                if (wanted.contains(Element.NODE)) {
                    tellDense(group.getDense());
                    group.getNodesList()
                            .forEach(node -> tellNode(
                                    node.getId(),
                                    node.getLat(),
                                    node.getLon(),
                                    tags(node.getKeysList(), node.getValsList())));
                }
                if (wanted.contains(Element.WAY)) {
                    group.getWaysList().forEach(this::tellWay);
                }
                if (wanted.contains(Element.RELATION)) {
                    group.getRelationsList().forEach(this::tellRelation);
                }
            }
            return holds;
        }

        private void tellDense(Osmformat.DenseNodes nodes) {
            long id = 0;
            long latitude = 0;
            long longitude = 0;
            int tag = 0;
            Map<String, String> tags = new HashMap<>();
            for (int i = 0; i < nodes.getIdCount(); i++) {
                id += nodes.getId(i);
                latitude += nodes.getLat(i);
                longitude += nodes.getLon(i);
                tags.clear();
                while (tag < nodes.getKeysValsCount() && nodes.getKeysVals(tag) != 0) {
                    tags.put(strings.get(nodes.getKeysVals(tag)), strings.get(nodes.getKeysVals(tag + 1)));
                    tag += 2;
                }
                tag++;
                tellNode(id, latitude, longitude, tags);
            }
        }

        private void tellNode(long id, long latitude, long longitude, Map<String, String> tags) {
            handler.node(
                    id,
                    (block.getLatOffset() + block.getGranularity() * latitude) / BILLION,
                    (block.getLonOffset() + block.getGranularity() * longitude) / BILLION,
                    tags);
        }

        private void tellWay(Osmformat.Way way) {
            long[] nodes = new long[way.getRefsCount()];
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = way.getRefs(i) + (i == 0 ? 0 : nodes[i - 1]);
            }
            handler.way(way.getId(), nodes, tags(way.getKeysList(), way.getValsList()));
        }

        private void tellRelation(Osmformat.Relation relation) {
            List<OsmHandler.Member> ways = new ArrayList<>();
            long id = 0;
            for (int i = 0; i < relation.getMemidsCount(); i++) {
                id += relation.getMemids(i);
                if (relation.getTypes(i) == Osmformat.Relation.MemberType.WAY) {
                    ways.add(new OsmHandler.Member(
                            id, strings.get(relation.getRolesSid(i)).equals("inner")));
                }
            }
            handler.relation(ways, tags(relation.getKeysList(), relation.getValsList()));
        }

        private Map<String, String> tags(List<Integer> keys, List<Integer> values) {
            Map<String, String> tags = new HashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                tags.put(strings.get(keys.get(i)), strings.get(values.get(i)));
            }
            return tags;
        }
    }
}
