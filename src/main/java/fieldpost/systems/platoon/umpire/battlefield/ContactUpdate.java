package fieldpost.systems.platoon.umpire.battlefield;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Grid;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Makes one side's contacts from the enemy units that it has spotted: one for each hex and kind, numbered in the order
 * in which the side found them, so that no number depends on anything unseen.
 */
public final class ContactUpdate {
    /** For each degree of doubt, the farthest look that gives it. Cover adds to the range, and a scout takes from it. */
    private static final List<Integer> LOOKS = List.of(2, 6, 12);

    private static final Comparator<String> BY_NUMBER =
            comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    private static final List<UnitKind> KINDS = List.of(UnitKind.values());
    private static final int PER_SHELTER = 2;
    private static final int SCOUTS_EYE = 4;
    private static final int PERCENT_A_DOUBT = 10;

    /** The spotted units of one kind in one hex, while they are made a contact. */
    private static final class Group {
        final Hex hex;
        final UnitKind kind;
        final List<Unit> units;

        /** Those that stood for the same hex and kind until now. */
        final List<Contact> earlier;

        /** For each unit, the contact that it was part of; empty if it has just come into sight. */
        final List<String> sources;

        String id = "";

        Group(Hex hex, UnitKind kind, List<Unit> units, List<Contact> earlier, List<String> sources) {
            this.hex = hex;
            this.kind = kind;
            this.units = units;
            this.earlier = earlier;
            this.sources = sources;
        }
    }

    private final Battlefield field;
    private final Headquarters hq;
    private final UnitRoster enemy;
    private final Map<String, Look> looks;
    private final Set<String> underWay;
    private final IdentityHashMap<Unit, String> numbers = new IdentityHashMap<>();

    /** The hexes whose contacts may be out of date. */
    private final SortedSet<Hex> stirred = new TreeSet<>();

    private final List<Unit> reconsidered = new ArrayList<>();

    private int numbered;

    ContactUpdate(Battlefield field, Headquarters hq, UnitRoster enemy, BattleState.Sightings saved) {
        this.field = field;
        this.hq = hq;
        this.enemy = enemy;
        looks = new HashMap<>(saved.looks());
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
        return hq.intelligence().named(Items.map(units, this::numberOf));
    }

    private String numberOf(Unit unit) {
        return numbers.getOrDefault(unit, "");
    }

    /** Brings the side's contacts up to date. */
    void publish(Set<Unit> marked) {
        if (stirred.isEmpty()) {
            return;
        }
        List<Group> groups = new ArrayList<>();
        List<Contact> before = new ArrayList<>();
        for (Hex hex : stirred) {
            List<Contact> there = hq.intelligence().at(hex);
            there.forEach(before::add);
            List<Unit> seen = enemy.withHex(hex, marked::contains);
            for (int i = 0; i < KINDS.size() && !seen.isEmpty(); i++) {
                UnitKind kind = KINDS.get(i);
                List<Unit> units = Items.where(seen, unit -> kindOf(unit) == kind);
                if (!units.isEmpty()) {
                    groups.add(new Group(
                            hex,
                            kind,
                            units,
                            Items.where(there, old -> UnitKind.of(old) == kind),
                            Items.map(units, this::numberOf)));
                }
            }
        }
        number(groups);
        Items.where(before, old -> !isInUse(old.id(), groups)).forEach(old -> lose(old, groups, marked));
        reconsidered.forEach(numbers::remove);
        List<Contact> seen = Items.map(groups, this::learn);
        for (int i = 0; i < groups.size(); i++) {
            trace(seen.get(i), groups.get(i), before);
        }
        stirred.clear();
        reconsidered.clear();
    }

    private static boolean isInUse(String id, List<Group> groups) {
        return Items.any(groups, group -> group.id.equals(id));
    }

    /** A contact that no spotted unit is part of any more. */
    private void lose(Contact old, List<Group> groups, Set<Unit> marked) {
        if (Items.any(groups, group -> group.earlier.contains(old))
                || (old.current() && slippedAway(old, marked).isEmpty())) {
            hq.intelligence().forget(old);
        } else if (old.current()) {
            hq.intelligence().learn(old.lost(field.turn()));
            if (Items.all(slippedAway(old, marked), unit -> unit.mode() == UnitMode.MOVE)) {
                underWay.add(old.id());
            }
        }
    }

    private Contact learn(Group group) {
        group.units.forEach(unit -> numbers.put(unit, group.id));
        Contact contact = describe(group);
        underWay.remove(group.id);
        hq.intelligence().learn(contact);
        return contact;
    }

    /**
     * Works out where a contact has come from: from those that its units were part of while they stayed in sight, and
     * for the units that have just come into sight, from whatever the staff can infer.
     */
    private void trace(Contact contact, Group group, List<Contact> before) {
        boolean wasKnown = Items.any(before, old -> old.id().equals(contact.id()));
        if (wasKnown && !group.sources.contains("")) {
            return;
        }
        List<Unit> found = Items.where(
                group.units,
                unit -> group.sources.get(group.units.indexOf(unit)).isEmpty());
        int expected = Items.sum(group.earlier, old -> old.current() ? 0 : old.strength());
        int steps = Math.round(1f * contact.strength() * Unit.steps(found) / Unit.steps(group.units)) - expected;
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
                                hq.intelligence()
                                        .near(
                                                contact.hex(),
                                                2 * Grid.LONGEST_SIDE,
                                                old -> !old.current()
                                                        && UnitKind.of(old) == group.kind
                                                        && Items.none(
                                                                before,
                                                                was -> was.current()
                                                                        && was.id()
                                                                                .equals(old.id()))));
        if (!wasKnown) {
            List<String> sources = Items.join(inferred, Items.where(group.sources, id -> !id.isEmpty()));
            if (sources.isEmpty() || Items.any(sources, hq.journal()::isNew)) {
                hq.journal().sighted(contact);
            }
        }
    }

    /** A contact keeps its number where it stays or is found again in its hex, and where it moves in sight. */
    private void number(List<Group> groups) {
        for (Group group : groups) {
            for (Contact old : group.earlier) {
                group.id = group.sources.contains(old.id()) ? old.id() : group.id;
            }
        }
        Predicate<String> isFree = id -> !id.isEmpty() && !isInUse(id, groups);
        for (Group group : Items.where(groups, each -> each.id.isEmpty())) {
            List<String> carried = Items.where(group.sources, isFree);
            group.id = carried.isEmpty()
                    ? Items.first(Items.map(group.earlier, Contact::id), isFree).orElseGet(() -> "C" + ++numbered)
                    : Collections.min(carried, BY_NUMBER);
        }
    }

    /** The part of it that passed out of sight, rather than being destroyed or joining another. */
    private List<Unit> slippedAway(Contact old, Set<Unit> marked) {
        return Items.where(
                reconsidered, unit -> old.id().equals(numbers.get(unit)) && !unit.isGone() && !marked.contains(unit));
    }

    private UnitKind kindOf(Unit unit) {
        return field.rules().sighting().estimated() ? unit.kind().rough() : unit.kind();
    }

    private Contact describe(Group group) {
        Look look = looks.computeIfAbsent(group.id, key -> look(group.hex, group.kind, doubt(group.hex)));
        int strength = Math.max(1, Math.round(Unit.steps(group.units) * look.percent() / 100f));
        UnitSymbol symbol =
                Items.all(group.units, unit -> unit.type().isSoftTruck()) ? UnitSymbol.TRUCK : group.kind.symbol();
        return new Contact(group.id, group.hex, group.kind.key(), symbol, strength, true, field.turn());
    }

    /** An estimate stands until the side has a better look. */
    void lookCloser(Set<Unit> marked) {
        for (Contact contact : hq.intelligence().spotted()) {
            Look old = looks.get(contact.id());
            int doubt = old == null || old.doubt() == 0 ? 0 : doubt(contact.hex());
            if (old != null && doubt < old.doubt()) {
                looks.put(contact.id(), look(contact.hex(), UnitKind.of(contact), doubt));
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
        int cover = PER_SHELTER * field.theatre().cover(hex).shelter();
        for (int doubt = 0; doubt < LOOKS.size(); doubt++) {
            int farthest = LOOKS.get(doubt) - cover;
            if (hq.roster()
                    .anyNear(
                            hex,
                            Math.max(0, farthest + SCOUTS_EYE),
                            unit -> (unit.isAt(hex)
                                            || unit.hex().distanceTo(hex)
                                                    <= farthest + (unit.badge().recon() ? SCOUTS_EYE : 0))
                                    && field.sees(unit, hex))) {
                return doubt;
            }
        }
        return LOOKS.size();
    }

    private Look look(Hex hex, UnitKind kind, int doubt) {
        if (doubt == 0) {
            return new Look(0, 100);
        }
        int error = field.dice().roll(new RollKey("estimate", hq.side().id(), kind.key(), field.label(hex)), 5) - 3;
        return new Look(doubt, 100 + error * doubt * PERCENT_A_DOUBT);
    }
}
