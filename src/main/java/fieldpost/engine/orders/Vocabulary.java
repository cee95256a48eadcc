package fieldpost.engine.orders;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hexes, places and terms that a writer of orders knows. */
public final class Vocabulary {
    private static final Pattern PUNCTUATION = Pattern.compile("[.,;#\"“”]");

    private final HexMap map;
    private final List<VocabularyTerm> terms;
    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, List<VocabularyTerm>> termsByKey = new HashMap<>();

    public Vocabulary(HexMap map, List<VocabularyTerm> terms) {
        this.map = map;
        this.terms = List.copyOf(terms);
        map.places().forEach(place -> places.put(Names.key(place.name()), place));
        map.places().stream()
                .filter(place -> map.grid().read(unpunctuated(place)).isEmpty())
                .forEach(place -> places.putIfAbsent(unpunctuated(place), place));
        // Ids go first, so that one term's name never hides another's id.
        terms.forEach(term -> index(term.id(), term));
        terms.forEach(term -> index(term.name(), term));
    }

    /** So that "St Menges" is St. Menges, and "Hill 3" is Hill #3, whose sign would begin a comment. */
    private static String unpunctuated(Place place) {
        return Names.key(PUNCTUATION.matcher(place.name()).replaceAll(" "));
    }

    private void index(String word, VocabularyTerm term) {
        termsByKey.computeIfAbsent(Names.key(word), key -> new ArrayList<>()).add(term);
    }

    public HexMap map() {
        return map;
    }

    public List<VocabularyTerm> terms() {
        return terms;
    }

    @Nullable
    Place place(String key) {
        return places.get(key);
    }

    /** Takes a term's id or name and gives its id. An unknown word is passed on, for the staff to answer. */
    String takeId(WordReader words, Set<VocabularyTerm.Sort> sorts, Words wanted) throws UnreadableLine {
        Optional<String> known = takeKnownId(words, sorts);
        return known.isPresent() ? known.get() : words.next(wanted);
    }

    Optional<String> takeKnownId(WordReader words, Set<VocabularyTerm.Sort> sorts) {
        int start = words.position();
        Optional<VocabularyTerm> known = words.takeKnown(key -> termsByKey.getOrDefault(key, List.of()).stream()
                .filter(term -> sorts.contains(term.sort()))
                .findFirst()
                .orElse(null));
        known.ifPresent(term -> words.namedSince(start, term));
        return known.map(VocabularyTerm::id);
    }
}
