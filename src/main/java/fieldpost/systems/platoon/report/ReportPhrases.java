package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The phrases that all parts of a report share. */
public record ReportPhrases(Headquarters hq) {
    private static final int NEAR = 2;
    private static final int MOST_HEXES = 2;

    static String capital(String sentence) {
        return sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1);
    }

    static String and(Stream<String> items) {
        return Names.list(items.distinct().toList(), "and");
    }

    /** {@code Stonne (2520)}, {@code 2418 near Stonne} or {@code 2410}. */
    String place(Hex hex) {
        if (hq.map().placeAt(hex).isPresent()) {
            return hq.map().describe(hex);
        }
        return hq.map().label(hex)
                + placeNear(hex).map(place -> " near " + place.name()).orElse("");
    }

    /**
     * {@code from 2718 to around North Face (2520)}: a place is named once, and a start that is close by or scattered not
     * at all.
     */
    String way(List<Hex> starts, ContactCluster goal) {
        List<ContactCluster> origins = ContactCluster.of(starts);
        Hex from = origins.get(0).centre();
        Hex to = goal.centre();
        String start = whereabouts(from).equals(whereabouts(to)) ? hq.map().label(from) : place(from);
        return (origins.size() == 1 && from.distanceTo(to) > NEAR
                        ? "from " + roughly(origins.get(0)) + start + " "
                        : "")
                + "to " + roughly(goal) + place(to);
    }

    private static String roughly(ContactCluster cluster) {
        return cluster.isOneHex() ? "" : "around ";
    }

    private Optional<Place> placeNear(Hex hex) {
        return hq.map()
                .placesNear(hex, NEAR)
                .min(comparingInt(place -> place.area().distanceTo(hex)));
    }

    /** Hexes in or near one place are named together: {@code in and near Stonne (2520, 2418)}. */
    String places(List<Hex> hexes) {
        Map<String, List<Hex>> byPlace =
                hexes.stream().distinct().collect(groupingBy(this::whereabouts, LinkedHashMap::new, toList()));
        return and(byPlace.entrySet().stream().map(entry -> {
            List<Hex> there = entry.getValue();
            List<ContactCluster> clusters = ContactCluster.of(there);
            List<String> crowds = clusters.stream()
                    .filter(cluster -> cluster.hexes().size() > MOST_HEXES)
                    .map(cluster -> "around " + hq.map().label(cluster.centre()))
                    .toList();
            List<String> singles = clusters.stream()
                    .filter(cluster -> cluster.hexes().size() <= MOST_HEXES)
                    .flatMap(cluster -> cluster.hexes().stream())
                    .map(hq.map()::label)
                    .toList();
            if (entry.getKey().isEmpty()) {
                return and(Stream.concat(
                        singles.isEmpty() ? Stream.empty() : Stream.of("at " + and(singles.stream())),
                        crowds.stream()));
            }
            String labels = Stream.concat(singles.stream(), crowds.stream()).collect(joining(", "));
            long inside = there.stream()
                    .filter(hex -> hq.map().placeAt(hex).isPresent())
                    .count();
            return (inside == there.size() ? "at " : inside == 0 ? "near " : "in and near ") + entry.getKey() + " ("
                    + labels + ")";
        }));
    }

    private String whereabouts(Hex hex) {
        return hq.map().placeAt(hex).or(() -> placeNear(hex)).map(Place::name).orElse("");
    }

    /** {@code infantry and vehicles at Stonne (2520, 2521)}. */
    String enemies(List<Contact> contacts) {
        return and(contacts.stream().map(UnitKind::of).sorted().map(UnitKind::plural)) + " "
                + places(contacts.stream().map(Contact::hex).toList());
    }

    /** {@code 2 vehicles at Stonne (2520, 2521)}. */
    String force(UnitKind kind, List<Contact> contacts) {
        return strength(kind, contacts.stream().mapToInt(Contact::strength).sum()) + " "
                + places(contacts.stream().map(Contact::hex).toList());
    }

    /** {@code about 8 steps of infantry}, {@code 2 vehicles}. */
    String strength(UnitKind kind, int steps) {
        String about = hq.rules().sighting().estimated() && steps > 1 ? "about " : "";
        return about
                + (kind == UnitKind.VEHICLE
                        ? Names.count(steps, "vehicle")
                        : kind.rough() == UnitKind.GUN
                                ? Names.count(steps, "gun")
                                : Names.count(steps, "step") + " of " + kind.plural());
    }

    /** What a fire was seen to do, to follow "and". */
    public static String effect(SideJournal.Effect effect) {
        return switch (effect) {
            case UNOBSERVED -> "the result could not be seen";
            case NONE -> "no effect was seen";
            case PINNED -> "the enemy went to ground";
            case CASUALTIES -> "casualties were seen";
            case DRIVEN_OFF -> "some of the enemy ran";
            case DESTROYED -> "an enemy unit was wiped out";
        };
    }

    static String names(List<Unit> units) {
        return and(units.stream().map(Unit::toString));
    }
}
