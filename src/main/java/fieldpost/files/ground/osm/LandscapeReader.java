package fieldpost.files.ground.osm;

import com.carrotsearch.hppc.LongByteHashMap;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import fieldpost.files.ground.osm.OsmHandler.Element;
import fieldpost.files.ground.osm.OsmHandler.Member;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Cuts one sheet out of a file of any size and order, in four passes: where the nodes lie, which ways and
 * multipolygons may touch the sheet, the outlines of those multipolygons, and the positions that all these need.
 */
final class LandscapeReader {
    private final GroundFile source;
    private final OsmFile file;
    private final SheetPlacement sheet;
    private final GroundLimits limits;
    private final Coverage coverage;
    private final LandscapeBuilder landscape;
    private final List<Multipolygon> multipolygons = new ArrayList<>();

    /** For each way of a multipolygon, the edges of the sheet that it lies beyond. */
    private final LongByteHashMap memberBearings = new LongByteHashMap();

    private final LongObjectHashMap<Way> outlines = new LongObjectHashMap<>();
    private final List<Way> ways = new ArrayList<>();
    private final LongHashSet neededNodes = new LongHashSet();
    private final LongObjectHashMap<Coordinate> positions = new LongObjectHashMap<>();
    private long members;
    private long points;
    private boolean hasWays;

    /** {@code feature} is null in the old style, in which the outline bears the tags. */
    private record Multipolygon(@Nullable OsmFeature feature, List<Member> ways) {}

    @SuppressWarnings("ArrayRecordComponent") // They are never compared, and a list would take five times the memory.
    private record Way(
            long id, long[] nodes, Optional<OsmFeature> line, Optional<OsmFeature> area, Optional<Landmark> landmark) {
        static Way of(long id, long[] nodes, Map<String, String> tags) {
            return new Way(id, nodes, OsmFeature.ofLine(tags), OsmFeature.ofArea(tags), Landmark.of(tags, 0, 0));
        }

        boolean isClosed() {
            return nodes.length > 3 && nodes[0] == nodes[nodes.length - 1];
        }
    }

    LandscapeReader(GroundFile source, SheetPlacement sheet, GroundLimits limits) {
        this.source = source;
        this.file = new OsmFile(source, limits);
        this.sheet = sheet;
        this.limits = limits;
        this.coverage = new Coverage(source);
        this.landscape = new LandscapeBuilder(sheet, limits);
    }

    Landscape read() {
        findWays(locateNodes());
        if (!hasWays && coverage.isSurveyed()) {
            throw source.fault("has nodes but no ways, so it is probably cut off. Download it again.");
        }
        multipolygons.removeIf(multipolygon -> multipolygon.ways().stream()
                        .mapToInt(member -> memberBearings.get(member.way()))
                        .reduce(NodeBearings.ALL_EDGES, (one, other) -> one & other)
                != 0);
        readOutlines();
        readPositions();
        // Many multipolygons may share an outline, and each holds its own copy.
        points = 0;
        LongHashSet spokenFor = new LongHashSet();
        multipolygons.forEach(multipolygon -> add(multipolygon, spokenFor));
        ways.forEach(way -> add(way, !spokenFor.contains(way.id())));
        if (landscape.isEmpty() && coverage.isSurveyed()) {
            throw source.fault("does not cover the sheet: it has nothing in "
                    + sheet.extent(0).inWords() + ".");
        }
        return landscape.build(coverage.isSurveyed());
    }

    private NodeBearings locateNodes() {
        var bearings = new NodeBearings(sheet.extent(LandscapeBuilder.MARGIN));
        file.read(Set.of(Element.NODE, Element.RELATION), new OsmHandler() {
            @Override
            public void bounds(Extent extent) {
                coverage.state(extent);
            }

            @Override
            public void node(long id, double latitude, double longitude, Map<String, String> tags) {
                if (coverage.isKnownEarly()) {
                    coverage.require(sheet);
                }
                coverage.add(latitude, longitude);
                if (bearings.add(id, latitude, longitude)) {
                    Landmark.of(tags, latitude, longitude).ifPresent(landmark -> {
                        count(1);
                        landscape.add(landmark);
                    });
                }
                requireRoom(bearings);
            }

            @Override
            public void relation(List<Member> parts, Map<String, String> tags) {
                Optional<OsmFeature> feature = OsmFeature.ofArea(tags);
                boolean isOldStyle = Stream.of("landuse", "natural", "leisure", "amenity", "boundary", "place")
                        .noneMatch(tags::containsKey);
                if (tags.getOrDefault("type", "").equals("multipolygon")
                        && feature.map(known -> known != OsmFeature.BUILDING).orElse(isOldStyle)) {
                    multipolygons.add(new Multipolygon(
                            feature.orElse(null), parts.stream().distinct().toList()));
                    parts.forEach(member -> memberBearings.put(member.way(), (byte) NodeBearings.ALL_EDGES));
                    members += parts.size() + 1;
                    requireRoom(bearings);
                }
            }
        });
        coverage.require(sheet);
        return bearings;
    }

    /** A member takes about five times the memory of a node. */
    private void requireRoom(NodeBearings bearings) {
        if (bearings.size() + 5 * members > limits.indexed()) {
            throw OsmFile.tooBig(source, "needs an index of more than %,d entries", limits.indexed());
        }
    }

    private void findWays(NodeBearings bearings) {
        file.read(Set.of(Element.WAY), new OsmHandler() {
            @Override
            public void way(long id, long[] nodes, Map<String, String> tags) {
                hasWays = true;
                int beyond = bearings.sharedBy(nodes);
                if (memberBearings.containsKey(id)) {
                    memberBearings.put(id, (byte) beyond);
                }
                if (beyond == 0) {
                    keep(Way.of(id, nodes, tags));
                }
            }
        });
    }

    private void keep(Way way) {
        if (way.area().equals(Optional.of(OsmFeature.BUILDING)) && way.line().isEmpty()) {
            ways.add(needing(
                    new Way(way.id(), Arrays.copyOf(way.nodes(), 1), way.line(), way.area(), Optional.empty())));
        } else if (way.line().isPresent()
                || (way.isClosed() && (way.area().isPresent() || way.landmark().isPresent()))) {
            ways.add(needing(way));
        }
    }

    private void readOutlines() {
        LongHashSet wanted = new LongHashSet();
        multipolygons.forEach(multipolygon -> multipolygon.ways().forEach(member -> wanted.add(member.way())));
        if (!wanted.isEmpty()) {
            file.read(Set.of(Element.WAY), new OsmHandler() {
                @Override
                public void way(long id, long[] nodes, Map<String, String> tags) {
                    if (wanted.contains(id)) {
                        outlines.put(id, needing(Way.of(id, nodes, tags)));
                    }
                }
            });
        }
    }

    private Way needing(Way way) {
        count(way.nodes().length);
        neededNodes.addAll(way.nodes());
        return way;
    }

    private void count(int more) {
        points += more;
        if (points > limits.points()) {
            throw source.fault(String.format(
                    Locale.ROOT,
                    "has more than %,d points on this sheet, which is the limit. Take a smaller sheet.",
                    limits.points()));
        }
    }

    private void readPositions() {
        file.read(Set.of(Element.NODE), new OsmHandler() {
            @Override
            public void node(long id, double latitude, double longitude, Map<String, String> tags) {
                if (neededNodes.contains(id)) {
                    positions.put(id, sheet.pointAt(latitude, longitude));
                }
            }
        });
    }

    /** Those of its ways that bear its tags are not areas of their own: the outline would fill the holes. */
    private void add(Multipolygon multipolygon, LongHashSet spokenFor) {
        List<Way> outer = waysOf(multipolygon, false);
        List<Way> inner = waysOf(multipolygon, true);
        Optional.ofNullable(multipolygon.feature())
                .or(() -> outer.stream().flatMap(way -> way.area().stream()).findFirst())
                .filter(feature -> feature != OsmFeature.BUILDING)
                .ifPresent(feature -> {
                    for (List<Way> part : List.of(outer, inner)) {
                        part.forEach(way -> count(way.nodes().length));
                        part.stream()
                                .filter(way -> way.area().equals(Optional.of(feature)))
                                .forEach(way -> spokenFor.add(way.id()));
                    }
                    landscape.addTract(feature, runsOf(outer), runsOf(inner));
                });
    }

    private List<Way> waysOf(Multipolygon multipolygon, boolean holes) {
        return multipolygon.ways().stream()
                .filter(member -> member.isHole() == holes)
                .map(member -> outlines.get(member.way()))
                .filter(Objects::nonNull)
                .toList();
    }

    private void add(Way way, boolean isOwnArea) {
        List<List<Coordinate>> runs = runsOf(List.of(way));
        if (runs.isEmpty()) {
            return;
        }
        way.line().ifPresent(feature -> runs.forEach(run -> landscape.addLine(feature, run)));
        if (way.area().equals(Optional.of(OsmFeature.BUILDING))) {
            landscape.addBuilding(runs.get(0).get(0));
        } else if (way.isClosed()) {
            way.area().filter(feature -> isOwnArea).ifPresent(feature -> landscape.addTract(feature, runs, List.of()));
            way.landmark().ifPresent(landmark -> landscape.addAmid(landmark, runs.get(0)));
        }
    }

    /** A way is broken where the file lacks its nodes. */
    private List<List<Coordinate>> runsOf(List<Way> some) {
        List<List<Coordinate>> runs = new ArrayList<>();
        for (Way way : some) {
            runs.add(new ArrayList<>());
            for (long node : way.nodes()) {
                if (positions.containsKey(node)) {
                    runs.get(runs.size() - 1).add(positions.get(node));
                } else {
                    runs.add(new ArrayList<>());
                }
            }
        }
        runs.removeIf(List::isEmpty);
        return runs;
    }
}
