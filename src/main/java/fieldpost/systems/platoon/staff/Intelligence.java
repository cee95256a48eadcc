package fieldpost.systems.platoon.staff;

import static java.util.Comparator.comparingInt;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Pinboard;
import fieldpost.map.Sight;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Theatre;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a side has learned of the enemy, and of smoke. */
public final class Intelligence {
    private static final int REMEMBERED_TURNS = 6;

    private final Theatre theatre;
    private final int turn;
    private final Set<Hex> seenShaken = new HashSet<>();
    private final Map<Hex, Double> pounded = new HashMap<>();
    private final List<Contact> before;
    private List<Contact> contacts;
    private @Nullable Pinboard<Contact> byHex;
    private Area smoke;
    private Sight sight;

    Intelligence(Theatre theatre, int turn, List<Contact> contacts, Area smoke) {
        this.theatre = theatre;
        this.turn = turn;
        this.contacts = contacts;
        this.before = contacts;
        this.smoke = smoke;
        this.sight = theatre.sight(turn, smoke);
    }

    /** Current and remembered, oldest number first. */
    public List<Contact> contacts() {
        return contacts;
    }

    public List<Contact> spotted() {
        return contacts.stream().filter(Contact::current).toList();
    }

    /** How much more of a kind is spotted now than when the turn began. */
    public int growth(Kind kind) {
        Predicate<Contact> counts = contact -> contact.current() && Kind.of(contact) == kind;
        return weight(contacts.stream().filter(counts).toList())
                - weight(before.stream().filter(counts).toList());
    }

    public List<Contact> at(Hex hex) {
        return byHex().at(hex, contact -> true);
    }

    /** Those up to some hexes away that pass a test, oldest number first. */
    public List<Contact> near(Hex hex, int range, Predicate<Contact> test) {
        return byHex().near(hex, range, test);
    }

    private Pinboard<Contact> byHex() {
        if (byHex == null) {
            byHex = new Pinboard<>(theatre.grid(), contacts, Contact::hex);
        }
        return byHex;
    }

    public boolean seesEnemyAt(Hex hex) {
        return !byHex().at(hex, Contact::current).isEmpty();
    }

    public static int weight(Collection<Contact> contacts) {
        return contacts.stream()
                .mapToInt(contact -> Kind.of(contact).weight(contact.strength()))
                .sum();
    }

    /** Up to so many hexes with contacts, nearest first. */
    public List<Hex> hexesNearest(Hex hex, int most) {
        for (int range = 8; ; range *= 2) {
            List<Contact> near = near(hex, range, contact -> true);
            List<Hex> hexes = near.stream()
                    .map(Contact::hex)
                    .distinct()
                    .sorted(comparingInt(hex::distanceTo))
                    .limit(most)
                    .toList();
            if (hexes.size() == most || near.size() == contacts.size()) {
                return hexes;
            }
        }
    }

    public Optional<Contact> nearestTo(Hex hex) {
        return contacts.stream().min(comparingInt(contact -> contact.hex().distanceTo(hex)));
    }

    public void update(List<Contact> known) {
        contacts = List.copyOf(known);
        byHex = null;
    }

    /** A unit that stands in a hex knows that the enemy once seen there has gone. */
    public void foundEmpty(Hex hex) {
        if (!at(hex).isEmpty()) {
            forget(contact -> contact.hex().equals(hex));
        }
    }

    public void forgetOldContacts() {
        forget(contact -> turn - contact.lastSeenTurn() > REMEMBERED_TURNS);
    }

    private void forget(Predicate<Contact> which) {
        update(contacts.stream()
                .filter(contact -> contact.current() || !which.test(contact))
                .toList());
    }

    public Area smoke() {
        return smoke;
    }

    public void knowSmoke(Area known) {
        if (!known.equals(smoke)) {
            smoke = known;
            sight = theatre.sight(turn, known);
        }
    }

    public Sight sight() {
        return sight;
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
