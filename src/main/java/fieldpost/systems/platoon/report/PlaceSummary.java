package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.PlaceFacts.Around;
import fieldpost.systems.platoon.report.PlaceFacts.AtPlace;
import fieldpost.systems.platoon.report.PlaceFacts.Enemies;
import fieldpost.systems.platoon.report.PlaceFacts.EnemyForce;
import fieldpost.systems.platoon.report.PlaceFacts.InTheOpen;
import fieldpost.systems.platoon.report.PlaceFacts.Places;
import fieldpost.systems.platoon.report.PlaceFacts.Spot;
import fieldpost.systems.platoon.report.PlaceFacts.Way;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sums up hexes and contacts by the places that they are in or near. */
record PlaceSummary(Headquarters hq) {
    private static final int NEAR = 2;
    private static final int MOST_HEXES = 2;

    Spot place(Hex hex) {
        return isInAPlace(hex)
                ? new Spot(hq.map().label(hex), nameAt(hex), "")
                : new Spot(hq.map().label(hex), "", nameAt(hex));
    }

    private Spot bare(Hex hex) {
        return new Spot(hq.map().label(hex), "", "");
    }

    /** A place is named once, and a start that is close by or scattered not at all. */
    Way way(List<Hex> starts, HexCluster goal) {
        List<HexCluster> origins = HexCluster.of(starts);
        Hex from = origins.get(0).centre();
        Hex to = goal.centre();
        Spot start = nameAt(from).equals(nameAt(to)) ? bare(from) : place(from);
        return new Way(
                origins.size() == 1 && from.distanceTo(to) > NEAR ? roughly(origins.get(0), start) : null,
                roughly(goal, place(to)));
    }

    private static Fact roughly(HexCluster cluster, Spot centre) {
        return cluster.isOneHex() ? centre : new Around(centre);
    }

    /** Hexes in or near one place are named together. */
    Places places(List<Hex> hexes) {
        Map<String, List<Hex>> byPlace =
                hexes.stream().distinct().collect(groupingBy(this::nameAt, LinkedHashMap::new, toList()));
        return new Places(byPlace.entrySet().stream()
                .map(entry -> at(entry.getKey(), entry.getValue()))
                .toList());
    }

    private Fact at(String place, List<Hex> there) {
        List<Hex> singles = new ArrayList<>();
        List<Fact> parts = new ArrayList<>();
        for (HexCluster cluster : HexCluster.of(there)) {
            if (cluster.hexes().size() > MOST_HEXES) {
                parts.add(new Around(bare(cluster.centre())));
            } else {
                singles.addAll(cluster.hexes());
            }
        }
        if (!place.isEmpty()) {
            parts.addAll(0, singles.stream().map(this::bare).toList());
            return new AtPlace(
                    place,
                    there.stream().anyMatch(this::isInAPlace),
                    !there.stream().allMatch(this::isInAPlace),
                    parts);
        } else if (!singles.isEmpty()) {
            parts.add(0, new InTheOpen(singles.stream().map(hq.map()::label).toList()));
        }
        return new Places(parts);
    }

    private boolean isInAPlace(Hex hex) {
        return hq.map().placeAt(hex).isPresent();
    }

    /** Of the place that it is in or near; else empty. */
    private String nameAt(Hex hex) {
        return hq.map()
                .placeAt(hex)
                .or(() -> hq.map()
                        .placesNear(hex, NEAR)
                        .min(comparingInt(place -> place.area().distanceTo(hex))))
                .map(Place::name)
                .orElse("");
    }

    Enemies enemies(List<Contact> contacts) {
        return new Enemies(
                contacts.stream().map(UnitKind::of).sorted().distinct().toList(), placesOf(contacts));
    }

    EnemyForce force(UnitKind kind, List<Contact> contacts) {
        int steps = contacts.stream().mapToInt(Contact::strength).sum();
        return new EnemyForce(
                kind, kind.rough().key(), steps, hq.rules().sighting().estimated() && steps > 1, placesOf(contacts));
    }

    private Places placesOf(List<Contact> contacts) {
        return places(contacts.stream().map(Contact::hex).toList());
    }
}
