package fieldpost.systems.platoon.staff;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexIndex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a side has learned of the enemy, and of smoke and light. */
public final class Intelligence {
    private static final int REMEMBERED_TURNS = 6;

    private final Theatre theatre;
    private final int turn;
    private final Set<Hex> seenShaken = new HashSet<>();
    private final Map<Hex, Double> pounded = new HashMap<>();
    private final List<Contact> before;
    private final HexIndex<Contact> index;

    /** By contact, its position in the index. */
    private final Map<String, Integer> positions = new HashMap<>();

    private final Consumer<Hex> onChange;
    private @Nullable List<Contact> listed;
    private Area smoke;
    // Light lasts no longer than its turn, so it is never saved.
    private Area ownLight = Area.NONE;
    private Area enemyLight = Area.NONE;
    private LineOfSight sight;

    /** The last argument is told of each hex in which a contact comes, changes or goes. */
    Intelligence(Theatre theatre, int turn, List<Contact> contacts, Area smoke, Consumer<Hex> onChange) {
        this.theatre = theatre;
        this.turn = turn;
        this.onChange = onChange;
        this.index = new HexIndex<>(theatre.grid(), List.of(), Contact::hex);
        contacts.forEach(contact -> positions.put(contact.id(), index.add(contact)));
        this.before = contacts;
        this.smoke = smoke;
        this.sight = theatre.sight(turn, smoke, Area.NONE);
    }

    /** Current and remembered, oldest number first. */
    public List<Contact> contacts() {
        if (listed == null) {
            listed = index.all();
        }
        return listed;
    }

    /** Those with some ids that are still known, oldest number first. */
    public List<Contact> named(List<String> ids) {
        if (ids.size() == 1) {
            return named(ids.get(0)).map(List::of).orElse(List.of());
        }
        BitSet found = new BitSet();
        for (String id : ids) {
            Integer position = positions.get(id);
            if (position != null) {
                found.set(position);
            }
        }
        List<Contact> contacts = new ArrayList<>();
        for (int position = found.nextSetBit(0); position >= 0; position = found.nextSetBit(position + 1)) {
            contacts.add(index.get(position));
        }
        return contacts;
    }

    public Optional<Contact> named(String id) {
        return Optional.ofNullable(positions.get(id)).map(index::get);
    }

    public List<Contact> in(Area area) {
        return index.in(area, contact -> true);
    }

    public List<Contact> spotted() {
        return Items.where(contacts(), Contact::current);
    }

    public List<Contact> asTheTurnBegan() {
        return before;
    }

    public List<Contact> at(Hex hex) {
        return index.at(hex, contact -> true);
    }

    /** Those up to some hexes away that pass a test, oldest number first. */
    public List<Contact> near(Hex hex, int range, Predicate<Contact> test) {
        return index.near(hex, range, test);
    }

    public boolean anyNear(Hex hex, int range, Predicate<Contact> test) {
        return index.anyNear(hex, range, test);
    }

    /** Spotted or remembered. */
    public boolean knowsOfEnemyWithin(Hex hex, int range) {
        return index.anyNear(hex, range, contact -> true);
    }

    public boolean seesEnemyAt(Hex hex) {
        return index.anyNear(hex, 0, Contact::current);
    }

    public boolean seesVehicleAt(Hex hex) {
        return index.anyNear(hex, 0, contact -> contact.current() && UnitKind.of(contact) == UnitKind.VEHICLE);
    }

    public static int weight(List<Contact> contacts) {
        return Items.sum(
                contacts,
                contact -> UnitKind.isTrucks(contact)
                        ? contact.strength()
                        : UnitKind.of(contact).weight(contact.strength()));
    }

    /** Up to so many hexes with contacts, nearest first. */
    public List<Hex> hexesNearest(Hex hex, int most) {
        for (int range = 8; ; range *= 2) {
            List<Contact> near = near(hex, range, contact -> true);
            List<Hex> hexes = new ArrayList<>(most + 1);
            for (Contact contact : near) {
                if (!hexes.contains(contact.hex())) {
                    int distance = hex.distanceTo(contact.hex());
                    int place = hexes.size();
                    while (place > 0 && hex.distanceTo(hexes.get(place - 1)) > distance) {
                        place--;
                    }
                    hexes.add(place, contact.hex());
                    if (hexes.size() > most) {
                        hexes.remove(most);
                    }
                }
            }
            if (hexes.size() == most || near.size() == positions.size()) {
                return hexes;
            }
        }
    }

    public Optional<Contact> nearestTo(Hex hex) {
        List<Hex> nearest = hexesNearest(hex, 1);
        return nearest.isEmpty()
                ? Optional.empty()
                : Optional.of(at(nearest.get(0)).get(0));
    }

    /** It takes the place of the contact with its id; a new one must have a higher number than any before. */
    public void learn(Contact contact) {
        Integer position = positions.get(contact.id());
        if (position == null) {
            positions.put(contact.id(), index.add(contact));
        } else {
            onChange.accept(index.get(position).hex());
            index.replace(position, contact);
        }
        listed = null;
        onChange.accept(contact.hex());
    }

    /** A unit that stands in a hex knows that the enemy once seen there has gone. */
    public void foundEmpty(Hex hex) {
        if (!index.isEmptyAt(hex)) {
            index.at(hex, contact -> !contact.current()).forEach(this::forget);
        }
    }

    public void forgetOldContacts() {
        contacts().stream()
                .filter(contact -> !contact.current() && turn - contact.lastSeenTurn() > REMEMBERED_TURNS)
                .forEach(this::forget);
    }

    public void forget(Contact contact) {
        index.remove(requireNonNull(positions.remove(contact.id())));
        listed = null;
        onChange.accept(contact.hex());
    }

    public Area smoke() {
        return smoke;
    }

    public void knowSmoke(Area known) {
        if (!known.equals(smoke)) {
            smoke = known;
            sight = sightWith(Area.NONE);
        }
    }

    public Area light() {
        return ownLight.plus(enemyLight);
    }

    /** The ground that it has seen lit, and did not light itself. */
    public Area enemyLight() {
        return enemyLight.minus(ownLight);
    }

    public void lit(Area ground) {
        ownLight = ownLight.plus(ground);
        sight = sightWith(Area.NONE);
    }

    public void sawLit(Area ground) {
        if (!ground.isEmpty()) {
            enemyLight = enemyLight.plus(ground);
            sight = sightWith(Area.NONE);
        }
    }

    public LineOfSight sight() {
        return sight;
    }

    /** As it would be if some more ground were lit. */
    public LineOfSight sightWith(Area lit) {
        return theatre.sight(turn, smoke, light().plus(lit));
    }

    public void sawShaken(Hex hex) {
        seenShaken.add(hex);
    }

    /** Whether the enemy there was seen to go to ground this turn. */
    public boolean isShaken(Hex hex) {
        return seenShaken.contains(hex);
    }

    public void pound(Hex hex, double firepower) {
        pounded.merge(hex, firepower, Double::sum);
    }

    /** The firepower that the side has put on a hex this turn. */
    public double pounding(Hex hex) {
        return pounded.getOrDefault(hex, 0.0);
    }
}
