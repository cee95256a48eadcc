package fieldpost.systems.common.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One side's contacts. They are numbered in the order in which the side found them, so that no number depends on
 * anything unseen. The umpire keeps this, and gives the side only the {@link #contacts}.
 *
 * @param numbers for each enemy unit that is in sight, its contact's id
 */
public record ContactBook(List<Contact> contacts, SortedMap<String, String> numbers, int numbered) {
    public static final ContactBook NONE = new ContactBook(List.of(), new TreeMap<>(), 0);

    /**
     * An enemy unit, and what can be seen of it.
     *
     * @param pace the most hexes that any of its kind covers in a turn
     */
    public record Seen(String unit, Hex hex, String kind, UnitSymbol symbol, int strength, int pace) {}

    /**
     * With these in sight, and no others. A unit keeps its number while it stays in sight, or is found where it was lost.
     * Any other is taken for the likeliest lost contact of its kind that could have come so far, which is struck off.
     */
    public ContactBook seeing(List<Seen> inSight, int turn) {
        Map<String, Contact> known = new LinkedHashMap<>();
        contacts.forEach(old -> known.put(old.id(), old.current() ? old.lost(turn) : old));
        SortedMap<String, String> now = new TreeMap<>();
        int count = numbered;
        List<Seen> found = new ArrayList<>();
        for (Seen seen : inSight.stream()
                .sorted(Comparator.comparing(Seen::hex)
                        .thenComparing(Seen::kind)
                        .thenComparingInt(Seen::strength))
                .toList()) {
            String id =
                    numberOf(seen.unit()).or(() -> lostAt(seen, now.values())).orElse("");
            if (id.isEmpty()) {
                found.add(seen);
                count++;
                id = "C" + count;
            }
            now.put(seen.unit(), id);
            known.put(id, new Contact(id, seen.hex(), seen.kind(), seen.symbol(), seen.strength(), true, turn));
        }
        for (Seen seen : found) {
            contacts.stream()
                    .filter(old -> !old.current()
                            && old.equals(known.get(old.id()))
                            && old.kind().equals(seen.kind()))
                    .filter(old -> old.hex().distanceTo(seen.hex()) <= seen.pace() * (turn - old.lastSeenTurn() + 1))
                    .min(Contact.likeliestAt(seen.hex()))
                    .ifPresent(old -> known.remove(old.id()));
        }
        return new ContactBook(List.copyOf(known.values()), now, count);
    }

    private Optional<String> lostAt(Seen seen, Collection<String> taken) {
        return contacts.stream()
                .filter(old -> !old.current()
                        && old.hex().equals(seen.hex())
                        && old.kind().equals(seen.kind()))
                .map(Contact::id)
                .filter(id -> !taken.contains(id))
                .findFirst();
    }

    /** Empty unless the unit is in sight. */
    public Optional<String> numberOf(String unit) {
        return Optional.ofNullable(numbers.get(unit));
    }

    /** Empty unless the unit is in sight. */
    public Optional<Contact> contactOf(String unit) {
        return contacts.stream()
                .filter(contact -> contact.id().equals(numbers.get(unit)))
                .findFirst();
    }

    /** Without a unit that was seen to be destroyed. */
    public ContactBook without(String unit) {
        SortedMap<String, String> left = new TreeMap<>(numbers);
        String id = left.remove(unit);
        return new ContactBook(
                contacts.stream().filter(contact -> !contact.id().equals(id)).toList(), left, numbered);
    }

    /** Without those lost contacts that pass a test: they are too old, or their hex is seen to be empty. */
    public ContactBook forgetting(Predicate<Contact> stale) {
        return new ContactBook(
                contacts.stream()
                        .filter(contact -> contact.current() || !stale.test(contact))
                        .toList(),
                numbers,
                numbered);
    }
}
