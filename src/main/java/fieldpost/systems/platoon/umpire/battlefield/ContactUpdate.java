package fieldpost.systems.platoon.umpire.battlefield;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.ContactTracking;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.UnitRoster;
import fieldpost.systems.platoon.umpire.battlefield.BattleState.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Makes one side's contacts from the enemy units that it has spotted: one for each hex and kind, numbered in the order
 * in which the side found them, so that no number depends on anything unseen.
 */
public final class ContactUpdate {
    /** For each degree of doubt, the farthest look that gives it. Cover adds to the range, and a scout takes from it. */
    private static final List<Integer> LOOKS = List.of(2, 6, 12);

    private static final Comparator<String> BY_NUMBER =
            comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    private static final Comparator<Spot> BY_PLACE = comparing(Spot::hex).thenComparing(Spot::kind);
    private static final int PER_SHELTER = 2;
    private static final int SCOUTS_EYE = 4;
    private static final int PERCENT_A_DOUBT = 10;

    private record Spot(Hex hex, UnitKind kind) {}

    private final Battlefield field;
    private final Headquarters hq;
    private final UnitRoster enemy;
    private final SortedMap<String, Look> looks;
    private final Set<String> underWay;
    private final Map<Unit, String> numbers = new HashMap<>();

    /** The hexes whose contacts may be out of date. */
    private Set<Hex> stirred = new HashSet<>();

    private final List<Unit> reconsidered = new ArrayList<>();

    private int numbered;

    ContactUpdate(Battlefield field, Headquarters hq, UnitRoster enemy, BattleState.Sightings saved) {
        this.field = field;
        this.hq = hq;
        this.enemy = enemy;
        looks = new TreeMap<>(saved.looks());
        underWay = new HashSet<>(saved.underWay());
        numbered = saved.numbered();
        saved.marks().forEach((unit, contact) -> numbers.put(enemy.find(unit).orElseThrow(), contact));
        stirAll();
    }

    private void stirAll() {
        hq.intelligence().contacts().forEach(contact -> stirred.add(contact.hex()));
        numbers.keySet().forEach(this::reconsider);
    }

    /** A unit's mark has gone on or come off, or it has changed while marked. */
    void reconsider(Unit unit) {
        stirred.add(unit.hex());
        String id = numbers.get(unit);
        if (id != null) {
            hq.intelligence().named(id).ifPresent(contact -> stirred.add(contact.hex()));
        }
        reconsidered.add(unit);
    }

    BattleState.Sightings save() {
        SortedMap<String, String> marks = new TreeMap<>();
        numbers.forEach((unit, contact) -> marks.put(unit.id(), contact));
        SortedMap<String, Look> kept = new TreeMap<>(looks);
        kept.keySet()
                .retainAll(
                        hq.intelligence().contacts().stream().map(Contact::id).collect(toSet()));
        SortedSet<String> moving = new TreeSet<>(underWay);
        moving.retainAll(kept.keySet());
        return new BattleState.Sightings(marks, kept, moving, numbered);
    }

    List<Contact> of(List<Unit> units) {
        List<String> ids = new ArrayList<>(units.size());
        units.forEach(unit -> ids.add(numbers.getOrDefault(unit, "")));
        return hq.intelligence().named(ids);
    }

    /** Brings the side's contacts up to date. */
    void publish(Set<Unit> marked) {
        if (stirred.isEmpty()) {
            return;
        }
        Map<Spot, List<Unit>> groups = new TreeMap<>(BY_PLACE);
        List<Contact> before = new ArrayList<>();
        for (Hex hex : stirred) {
            before.addAll(hq.intelligence().at(hex));
            for (Unit unit : enemy.withHex(hex, marked::contains)) {
                groups.computeIfAbsent(new Spot(hex, kindOf(unit)), spot -> new ArrayList<>())
                        .add(unit);
            }
        }

        Map<Spot, String> ids = number(groups, before);
        Set<String> inUse = new HashSet<>(ids.values());
        for (Contact old : Items.where(before, each -> !inUse.contains(each.id()))) {
            if (groups.containsKey(spotOf(old))
                    || (old.current() && slippedAway(old, marked).isEmpty())) {
                hq.intelligence().forget(old);
            } else if (old.current()) {
                hq.intelligence().learn(old.lost(field.turn()));
                if (Items.all(slippedAway(old, marked), unit -> unit.mode() == UnitMode.MOVE)) {
                    underWay.add(old.id());
                }
            }
        }
        Map<Unit, String> carried = new HashMap<>();
        groups.values()
                .forEach(units ->
                        Items.where(units, numbers::containsKey).forEach(unit -> carried.put(unit, numbers.get(unit))));
        reconsidered.forEach(numbers::remove);
        Map<Spot, Contact> seen = new TreeMap<>(BY_PLACE);
        groups.forEach((spot, units) -> {
            String id = requireNonNull(ids.get(spot));
            units.forEach(unit -> numbers.put(unit, id));
            Contact contact = describe(id, spot, units);
            seen.put(spot, contact);
            underWay.remove(id);
            hq.intelligence().learn(contact);
        });
        seen.forEach((spot, contact) -> trace(contact, requireNonNull(groups.get(spot)), carried, before));
        stirred = new HashSet<>();
        reconsidered.clear();
    }

    /**
     * Works out where a contact has come from: from those that its units were part of while they stayed in sight, and
     * for the units that have just come into sight, from whatever the staff can infer.
     */
    private void trace(Contact contact, List<Unit> units, Map<Unit, String> carried, List<Contact> before) {
        List<Unit> found = Items.where(units, unit -> !carried.containsKey(unit));
        if (found.isEmpty() && Items.any(before, old -> old.id().equals(contact.id()))) {
            return;
        }
        int expected = before.stream()
                .filter(old -> !old.current() && spotOf(old).equals(spotOf(contact)))
                .mapToInt(Contact::strength)
                .sum();
        int steps = Math.round(1f * contact.strength() * Unit.steps(found) / Unit.steps(units)) - expected;
        List<String> inferred = steps <= 0
                ? List.of()
                : new ContactTracking(hq, underWay)
                        .account(
                                contact,
                                steps,
                                found.stream()
                                        .map(Unit::mode)
                                        .min(Comparator.naturalOrder())
                                        .orElseThrow(),
                                Items.where(
                                        hq.intelligence().contacts(),
                                        old -> !old.current()
                                                && Items.none(
                                                        before,
                                                        was -> was.current()
                                                                && was.id().equals(old.id()))));
        if (Items.none(before, old -> old.id().equals(contact.id()))) {
            List<String> sources = Stream.concat(
                            inferred.stream(), units.stream().map(carried::get).filter(Objects::nonNull))
                    .toList();
            if (sources.isEmpty() || Items.any(sources, hq.journal()::isNew)) {
                hq.journal().sighted(contact);
            }
        }
    }

    /** A contact keeps its number where it stays or is found again in its hex, and where it moves in sight. */
    private Map<Spot, String> number(Map<Spot, List<Unit>> groups, List<Contact> before) {
        Map<Spot, String> ids = new HashMap<>();
        for (Contact old : before) {
            if (Items.any(
                    groups.getOrDefault(spotOf(old), List.of()),
                    unit -> old.id().equals(numbers.get(unit)))) {
                ids.put(spotOf(old), old.id());
            }
        }
        groups.forEach((spot, units) -> {
            if (!ids.containsKey(spot)) {
                Stream<String> carried = units.stream()
                        .map(numbers::get)
                        .filter(Objects::nonNull)
                        .sorted(BY_NUMBER);
                Stream<String> lastSeenHere =
                        before.stream().filter(old -> spotOf(old).equals(spot)).map(Contact::id);
                ids.put(
                        spot,
                        Stream.concat(carried, lastSeenHere)
                                .filter(id -> !ids.containsValue(id))
                                .findFirst()
                                .orElseGet(() -> "C" + ++numbered));
            }
        });
        return ids;
    }

    /** The part of it that passed out of sight, rather than being destroyed or joining another. */
    private List<Unit> slippedAway(Contact old, Set<Unit> marked) {
        return Items.where(
                reconsidered, unit -> old.id().equals(numbers.get(unit)) && !unit.isGone() && !marked.contains(unit));
    }

    private static Spot spotOf(Contact contact) {
        return new Spot(contact.hex(), UnitKind.of(contact));
    }

    private UnitKind kindOf(Unit unit) {
        return field.rules().sighting().estimated() ? unit.kind().rough() : unit.kind();
    }

    private Contact describe(String id, Spot spot, List<Unit> units) {

        Look look = looks.computeIfAbsent(id, key -> look(spot, doubt(spot.hex())));
        int strength = Math.max(1, Math.round(Unit.steps(units) * look.percent() / 100f));
        UnitSymbol symbol = Items.all(units, unit -> unit.type().isSoftTruck())
                ? UnitSymbol.TRUCK
                : spot.kind().symbol();
        return new Contact(id, spot.hex(), spot.kind().key(), symbol, strength, true, field.turn());
    }

    /** An estimate stands until the side has a better look. */
    void lookCloser(Set<Unit> marked) {
        for (Contact contact : hq.intelligence().spotted()) {
            int doubt = doubt(contact.hex());
            Look old = looks.get(contact.id());
            if (old != null && doubt < old.doubt()) {
                looks.put(contact.id(), look(spotOf(contact), doubt));
                stirred.add(contact.hex());
            }
        }
        publish(marked);
    }

    /** The referee's figure takes the place of the side's last look. */
    public void estimate(Contact contact, int strength) {
        stirred.add(contact.hex());
        int steps = Unit.steps(enemy.where(unit -> contact.id().equals(numbers.get(unit))));
        looks.computeIfPresent(
                contact.id(),
                (id, old) -> steps == 0 ? old : new Look(old.doubt(), Math.round(100f * strength / steps)));
        hq.intelligence().learn(contact.withStrength(strength));
    }

    /** It is numbered and reported as a real glimpse would be. */
    public void plant(UnitKind kind, Hex hex, int strength) {
        stirred.add(hex);
        UnitKind told = field.rules().sighting().estimated() ? kind.rough() : kind;
        Contact contact = new Contact("C" + ++numbered, hex, told.key(), told.symbol(), strength, false, field.turn());
        looks.put(contact.id(), new Look(LOOKS.size(), 100));
        hq.journal().sighted(contact);
        hq.intelligence().learn(contact);
    }

    private int doubt(Hex hex) {
        if (!field.rules().sighting().estimated()) {
            return 0;
        }
        int best =
                hq.roster().near(hex, LOOKS.get(LOOKS.size() - 1) + SCOUTS_EYE, unit -> field.sees(unit, hex)).stream()
                        .mapToInt(unit -> unit.isAt(hex)
                                ? 0
                                : unit.hex().distanceTo(hex)
                                        + PER_SHELTER
                                                * field.theatre().cover(hex).shelter()
                                        - (unit.badge().recon() ? SCOUTS_EYE : 0))
                        .min()
                        .orElse(Integer.MAX_VALUE);
        return (int) LOOKS.stream().filter(farthest -> best > farthest).count();
    }

    private Look look(Spot spot, int doubt) {
        if (doubt == 0) {
            return new Look(0, 100);
        }
        int error = field.dice()
                        .roll(
                                new RollKey(
                                        "estimate", hq.side().id(), spot.kind().key(), field.label(spot.hex())),
                                5)
                - 3;
        return new Look(doubt, 100 + error * doubt * PERCENT_A_DOUBT);
    }
}
