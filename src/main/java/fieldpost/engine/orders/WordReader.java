package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words of one line, and how far they have been read. */
final class WordReader {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|[^\\s,;\"]+");
    private static final Pattern SPACED_DASH = Pattern.compile("(?<=\\d) {0,3}- {0,3}(?=\\d)");
    /** Between two words it parts them, as a comma does. */
    private static final Pattern ARROW = Pattern.compile("(?=[-=→⇒➔])(?<=[\\p{L}\\p{N}\"] {0,3})(?:-{1,3}>|=>|[→⇒➔])");

    private static final int LONGEST_PHRASE = 8;

    private record Word(String text, String key, int start, int end) {}

    /** Words up to a position that name a term; or with none, a hex, rectangle or place. */
    private record Mention(int end, @Nullable VocabularyTerm term) {}

    private final Line typed;
    private final String line;
    private final List<Word> words;
    /** How many hexes each word that names ground stands for. By position, since a word may be read twice. */
    private final Map<Integer, Integer> ground = new HashMap<>();

    /** By their first words. */
    private final SortedMap<Integer, Mention> mentions = new TreeMap<>();

    private int at;

    /** The first word of the free text, once that is taken. */
    private int freeFrom = -1;

    WordReader(Line line) {
        this.typed = line;
        this.line = SPACED_DASH.matcher(line.plain()).replaceAll("-");
        this.words = new ArrayList<>();
        StringBuilder parted = new StringBuilder(ARROW.matcher(this.line)
                .replaceAll(arrow -> " ".repeat(arrow.group().length())));
        for (int position : Brackets.grouping(this.line)) {
            String bracket = parted.substring(position, position + 1);
            words.add(new Word(bracket, bracket, position, position + 1));
            parted.setCharAt(position, ' ');
        }
        for (Matcher found = WORD.matcher(parted); found.find(); ) {
            String text =
                    found.group(1) == null ? found.group() : found.group(1).strip();
            if (!text.isEmpty()) {
                words.add(new Word(text, Names.key(text), found.start(), found.end()));
            }
        }
        words.sort(Comparator.comparingInt(Word::start));
    }

    private WordReader(WordReader other) {
        typed = other.typed;
        line = other.line;
        words = other.words;
    }

    /** The same words, of which none has been read. */
    WordReader afresh() {
        return new WordReader(this);
    }

    int position() {
        return at;
    }

    void rewind(int position) {
        at = position;
        freeFrom = -1;
        mentions.tailMap(position).clear();
    }

    boolean atEnd() {
        return at == words.size();
    }

    /** The next word as typed, or nothing at the end of the line. */
    String peek() {
        return atEnd() ? "" : words.get(at).text();
    }

    /** The word at a position, that and the next, and so on, as typed. */
    List<String> phrasesFrom(int first) {
        return IntStream.range(first, Math.min(words.size(), first + LONGEST_PHRASE))
                .mapToObj(last ->
                        line.substring(words.get(first).start(), words.get(last).end()))
                .toList();
    }

    /** Takes the next word and gives its key. */
    String next(Words wanted) throws UnreadableLine {
        if (atEnd()) {
            throw expected(wanted);
        }
        return words.get(at++).key();
    }

    /** Takes a whole number, even as a spreadsheet writes it: 5.0 or 5,0. Takes nothing if there is none in range. */
    Optional<Integer> takeWhole(int least, int most) {
        boolean hasComma = at + 1 < words.size()
                && line.substring(words.get(at).end(), words.get(at + 1).end()).matches(",00?%?");
        String figures = hasComma ? peek() + "," + words.get(at + 1).text() : peek();
        Optional<Integer> number =
                TypedNumbers.whole(figures.replaceFirst("%$", "")).filter(whole -> whole >= least && whole <= most);
        if (number.isPresent()) {
            at += hasComma ? 2 : 1;
            at += peek().equals("%") ? 1 : 0;
        }
        return number;
    }

    /** Takes the rest of the line, without the quotes and the empty cells of a spreadsheet's row. */
    String restOfCells() {
        String rest = atEnd()
                ? ""
                : line.substring(
                        words.get(at).start(), words.get(words.size() - 1).end());
        at = words.size();
        return rest.replace("\"", "");
    }

    /** Takes a keyword, whose parts may be typed with hyphens or spaces. */
    boolean take(String keyword) {
        if (atEnd() || !keyword.regionMatches(0, words.get(at).key(), 0, 1)) {
            return false;
        }
        String key = keyword.replace(' ', '-');
        return takeKnown(phrase -> phrase.replace("defense", "defence").equals(key) ? key : null)
                .isPresent();
    }

    boolean sees(String keyword) {
        int start = at;
        boolean seen = take(keyword);
        at = start;
        return seen;
    }

    boolean seesAny(Collection<String> keywords) {
        for (String keyword : keywords) {
            if (sees(keyword)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the line ends here, or goes on with one of the keywords. */
    boolean stopsAt(Collection<String> keywords) {
        return atEnd() || seesAny(keywords);
    }

    /** Takes the longest run of words whose key is known. */
    <T> Optional<T> takeKnown(Function<String, @Nullable T> lookUp) {
        Optional<T> longest = Optional.empty();
        int start = at;
        String phrase = "";
        for (int i = start; i < Math.min(words.size(), start + LONGEST_PHRASE); i++) {
            phrase = i == start
                    ? words.get(i).key()
                    : phrase + "-" + words.get(i).key();
            T found = lookUp.apply(phrase);
            if (found != null) {
                longest = Optional.of(found);
                at = i + 1;
            }
        }
        return longest;
    }

    /** Takes the rest of the line as it was typed. */
    String rest() {
        freeFrom = at;
        at = words.size();
        return since(freeFrom);
    }

    /** What has been read since a position, as typed. */
    String since(int position) {
        if (position == freeFrom && position < at) {
            return FreeText.after(line.substring(0, words.get(position).start()), typed);
        }
        return position == at
                ? ""
                : line.substring(words.get(position).start(), words.get(at - 1).end());
    }

    /** Notes that what was just read names this many hexes. */
    void covers(int hexes) {
        ground.put(at, hexes);
    }

    /** Notes that the words since a position name one hex, rectangle or place. */
    void namedGroundSince(int position) {
        mentions.put(position, new Mention(at, null));
    }

    void namedSince(int position, VocabularyTerm term) {
        mentions.put(position, new Mention(at, term));
    }

    /** The line, with each mention of a term changed; or with no term, each of ground. */
    String reworded(@Nullable VocabularyTerm term, UnaryOperator<String> change) {
        StringBuilder reworded = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, Mention> mention : mentions.entrySet()) {
            if (Objects.equals(mention.getValue().term(), term)) {
                int start = words.get(mention.getKey()).start();
                int end = words.get(mention.getValue().end() - 1).end();
                reworded.append(line, copied, start).append(change.apply(line.substring(start, end)));
                copied = end;
            }
        }
        return reworded + line.substring(copied);
    }

    Collection<Integer> groundNamed() {
        return ground.values();
    }

    UnreadableLine expected(Words wanted) {
        return fault(say("expected", at == 0 ? "" : words.get(at - 1).text(), wanted, peek(), at == 0, atEnd()));
    }

    UnreadableLine fault(Words reason) {
        return new UnreadableLine(at, reason);
    }
}
