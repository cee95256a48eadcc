package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.map.SpreadsheetHexes;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Reads hexes, rectangles, places and outlines. */
final class HexReader {
    private static final Words WANTED = say("wanted.hex");

    private HexReader() {}

    static Hex hex(WordReader words, Vocabulary vocabulary) throws UnreadableLine {
        Waypoint waypoint = waypoint(words, vocabulary);
        if (waypoint.isRectangle()) {
            throw words.fault(say("one-hex", waypoint.name()));
        }
        return waypoint.area().centre();
    }

    static List<Waypoint> waypoints(WordReader words, Vocabulary vocabulary, Set<String> stops) throws UnreadableLine {
        List<Waypoint> waypoints = new ArrayList<>();
        do {
            waypoints.add(waypoint(words, vocabulary));
        } while (!words.stopsAt(stops));
        return List.copyOf(waypoints);
    }

    static Area area(WordReader words, Vocabulary vocabulary, Set<String> stops) throws UnreadableLine {
        if (!words.take("outline")) {
            return Waypoint.union(waypoints(words, vocabulary, stops));
        }
        List<Hex> corners = Waypoint.centres(waypoints(words, vocabulary, stops));
        if (corners.size() < 3) {
            throw words.fault(say("outline"));
        }
        Area inside = vocabulary.map().grid().outline(corners);
        words.covers(inside.size());
        return inside;
    }

    private static Waypoint waypoint(WordReader words, Vocabulary vocabulary) throws UnreadableLine {
        int start = words.position();
        Optional<Place> place = words.takeKnown(vocabulary::place);
        if (place.isPresent()) {
            words.covers(place.get().area().size());
            words.namedGroundSince(start);
            return new Waypoint(place.get().name(), place.get().area(), true);
        }

        Grid grid = vocabulary.map().grid();
        List<Hex> corners = new ArrayList<>();
        for (String label : grid.corners(joined(words))) {
            Hex corner = SpreadsheetHexes.read(grid, label)
                    .orElseThrow(() -> words.fault(
                            unknown(words.since(start).replace("\"", ""), words.phrasesFrom(start), vocabulary.map())));
            if (!grid.contains(corner)) {
                throw words.fault(say("off-map", label.toUpperCase(Locale.ROOT), extent(grid)));
            }
            corners.add(corner);
        }
        Area area = Area.rectangle(corners.get(0), corners.get(corners.size() - 1));
        words.covers(area.size());
        words.namedGroundSince(start);
        return new Waypoint(grid.label(area), area, false);
    }

    /** A hex, or a rectangle even if there are spaces around its dash. */
    private static String joined(WordReader words) throws UnreadableLine {
        String text = words.next(WANTED);
        if (words.peek().startsWith("-")) {
            text += words.next(WANTED);
        }
        return text.endsWith("-") && !words.atEnd() ? text + words.next(WANTED) : text;
    }

    /** The slip may lie in a later word of a place's name. */
    private static Words unknown(String typed, List<String> phrases, HexMap map) {
        List<String> places = map.places().stream().map(Place::name).toList();

        for (String phrase : phrases) {
            Words suggestion = Names.suggestion(phrase, places);
            if (!suggestion.isEmpty()) {
                return say("unknown-ground", phrase.replace("\"", ""), extent(map.grid()), suggestion);
            }
        }
        return say("unknown-ground", typed, extent(map.grid()), "");
    }

    private static Words extent(Grid grid) {
        return say("extent", grid.label(grid.at(1, 1)), grid.label(grid.at(grid.columns(), grid.rows())));
    }
}
