package fieldpost.server.inbox;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Where the lines of a reply stand in one of our letters. A commander may well type again an order that the letter
 * holds, so unmarked order text is the letter's only if it runs on from the letter's prose, or into it.
 */
final class QuotedLetterFinder {
    /** So many letters of a line tell where it stands. */
    private static final int OPENING = 16;

    private static final int MOST_TRIES = 20;
    private static final int NOWHERE = -1;

    private final List<MailLine> lines;
    private final String letter;
    private final BitSet lineStarts = new BitSet();
    private final Map<String, NavigableSet<Integer>> startsByOpening = new HashMap<>();
    private final int[] places;

    /** @param lines those of the reply that have a gist */
    QuotedLetterFinder(String gist, List<MailLine> lines) {
        this.lines = lines;
        this.letter = gist.replace("\n", "");
        int start = 0;
        for (String line : gist.lines().toList()) {
            lineStarts.set(start);
            for (String key : List.of(
                    opening(line), opening(letter.substring(start, Math.min(letter.length(), start + OPENING))))) {
                startsByOpening.computeIfAbsent(key, free -> new TreeSet<>()).add(start);
            }
            start += line.length();
        }
        lineStarts.set(start);
        this.places = new int[lines.size()];
        Arrays.fill(places, NOWHERE);
        follow();
        forgetEchoes();
    }

    /** Whether the line is the letter's, as it was sent. */
    boolean quotes(int line) {
        return places[line] != NOWHERE && !isShortened(line);
    }

    /** Whether it is order text of the letter's, but has lost its beginning or its end. */
    boolean isShortened(int line) {
        if (places[line] == NOWHERE || lines.get(line).isProse()) {
            return false;
        }
        boolean begins = lineStarts.get(places[line]) || (line > 0 && end(line - 1) == places[line]);
        boolean ends = lineStarts.get(end(line)) || (line + 1 < places.length && places[line + 1] == end(line));
        return !begins || !ends;
    }

    private void follow() {
        int last = NOWHERE;
        for (int line = 0; line < lines.size(); line++) {
            int next = last == NOWHERE ? 0 : end(last);
            if (last != NOWHERE && mayAdjoin(last, line, next) && standsAt(line, next)) {
                places[line] = next;
            } else {
                places[line] = search(line, next);
                followBack(line);
            }
            last = places[line] == NOWHERE ? last : line;
        }
    }

    /** An answer repeats his faulty lines and his greetings, so one line of a letter, alone, may be his again. */
    private void forgetEchoes() {
        int first = 0;
        for (int line = 0; line < places.length; line++) {
            if (places[line] != NOWHERE && line + 1 < places.length && places[line + 1] == end(line)) {
                continue;
            }
            if (lineStarts.nextSetBit(places[first] + 1) >= end(line) && mayBeTyped(first, line)) {
                Arrays.fill(places, first, line + 1, NOWHERE);
            }
            first = line + 1;
        }
    }

    /** Unmarked prose, or an order in the midst of a marked quote that does not lead to it. */
    private boolean mayBeTyped(int first, int last) {
        MailLine line = lines.get(first);
        return line.marked() ? line.isOrder() && isMarked(first - 1) && isMarked(last + 1) : line.isProse();
    }

    private boolean isMarked(int line) {
        return line >= 0 && line < lines.size() && lines.get(line).marked();
    }

    private void followBack(int from) {
        for (int line = from - 1; line >= 0 && places[line] == NOWHERE && places[line + 1] != NOWHERE; line--) {
            int place = places[line + 1] - lines.get(line).gist().length();
            // A line of the template whose comment sign was taken off is the commander's own.
            if (mayAdjoin(line + 1, line, places[line + 1])
                    && standsAt(line, place)
                    && !letter.startsWith("#", place - 1)) {
                places[line] = place;
            }
        }
    }

    /** Between the lines of a marked quote, an unmarked one is part of it only if wrapping has cost it its mark. */
    private boolean mayAdjoin(int found, int line, int seam) {
        return !lines.get(found).marked() || lines.get(line).marked() || !lineStarts.get(seam);
    }

    private int search(int index, int from) {
        MailLine line = lines.get(index);
        if (!line.marked()
                && (!line.isProse() || line.isLabelled() || line.gist().length() < OPENING)) {
            return NOWHERE;
        }
        NavigableSet<Integer> starts =
                startsByOpening.getOrDefault(opening(line.gist()), Collections.emptyNavigableSet());
        return Stream.concat(
                        starts.tailSet(from).stream().limit(MOST_TRIES),
                        starts.stream().limit(MOST_TRIES))
                .filter(start -> standsAt(index, start))
                .findFirst()
                .orElse(NOWHERE);
    }

    private boolean standsAt(int line, int place) {
        return letter.startsWith(lines.get(line).gist(), place);
    }

    private int end(int line) {
        return places[line] == NOWHERE
                ? NOWHERE
                : places[line] + lines.get(line).gist().length();
    }

    private static String opening(String gist) {
        return gist.substring(0, Math.min(gist.length(), OPENING));
    }
}
