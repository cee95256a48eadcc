package fieldpost.files.ground;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.files.ground.osm.Landmark;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Makes places of landmarks. A settlement takes the built-up hexes that join it and are no nearer to another. */
record PlaceNaming(SheetPlacement sheet, Predicate<Hex> isBuiltUp) {
    static final int MOST = 1_000;

    private record Claim(Landmark landmark, List<Hex> hexes) {}

    private record Edge(Claim claim, Hex hex) {}

    /** The greatest first. */
    List<Place> of(List<Landmark> landmarks) {
        List<Claim> claims = landmarks.stream()
                .filter(landmark -> sheet.grid().contains(hexOf(landmark)))
                .distinct()
                .sorted(Comparator.comparing(Landmark::kind)
                        .thenComparing(Landmark::name)
                        .thenComparing(this::hexOf))
                .limit(MOST)
                .map(landmark -> new Claim(landmark, new ArrayList<>(List.of(hexOf(landmark)))))
                .toList();
        spread(claims);
        Set<String> taken = new HashSet<>();
        List<Place> places = new ArrayList<>();
        for (Claim claim : claims) {
            places.add(new Place(freeName(claim.landmark(), taken), Area.of(claim.hexes())));
        }
        return places;
    }

    private Hex hexOf(Landmark landmark) {
        return SheetPlacement.hexAt(sheet.pointAt(landmark.latitude(), landmark.longitude()));
    }

    private void spread(List<Claim> claims) {
        Set<Hex> taken = new HashSet<>();
        Deque<Edge> edges = new ArrayDeque<>();
        for (Claim claim : claims) {
            taken.add(claim.hexes().get(0));
            edges.add(new Edge(claim, claim.hexes().get(0)));
        }
        while (!edges.isEmpty()) {
            Edge edge = edges.remove();
            List<Hex> hexes = edge.claim().hexes();
            for (Hex next : sheet.grid().within(edge.hex(), 1)) {
                if (isBuiltUp.test(next)
                        && hexes.get(0).distanceTo(next) * sheet.hexMetres()
                                <= reachOf(edge.claim().landmark())
                        && taken.add(next)) {
                    hexes.add(next);
                    edges.add(new Edge(edge.claim(), next));
                }
            }
        }
    }

    /** In metres. */
    private static int reachOf(Landmark landmark) {
        return switch (landmark.kind()) {
            case TOWN -> 1_500;
            case VILLAGE -> 700;
            case HAMLET -> 300;
            case PEAK -> 0;
        };
    }

    /** Orders must tell it from every other place, and from a hex or a rectangle. */
    private String freeName(Landmark landmark, Set<String> taken) {
        String stem = landmark.name().matches(".*\\p{L}.*")
                ? landmark.name()
                : (landmark.kind() == Landmark.Kind.PEAK ? "Hill " : "Place ") + landmark.name();
        String name = stem;
        for (int number = 2; !taken.add(Names.key(name)); number++) {
            name = stem + " " + number;
        }
        return name;
    }
}
