package fieldpost.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Events in a row that are read as one, such as the shots of a close combat; or one that stands alone.
 *
 * @param firstStep the place of its first event in the turn, from 1
 */
public record EventGroup(String title, int firstStep, List<Event> events) {

    public static List<EventGroup> of(List<Event> events) {
        List<EventGroup> episodes = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= events.size(); end++) {
            Event first = events.get(start);
            String title = first.episode();
            if (title == null
                    || end == events.size()
                    || !title.equals(events.get(end).episode())) {
                episodes.add(
                        new EventGroup(title == null ? first.text() : title, start + 1, events.subList(start, end)));
                start = end;
            }
        }
        return episodes;
    }

    /** The side of the event that sums it up; else the one that did it all, or none. */
    public String side() {
        List<String> sides = events.stream().map(Event::side).distinct().toList();
        return events.stream()
                .filter(Event::sumsUpEpisode)
                .map(Event::side)
                .findFirst()
                .orElse(sides.size() == 1 ? sides.get(0) : "");
    }

    public boolean has(String type) {
        return events.stream().anyMatch(event -> event.type().equals(type));
    }

    /** Marching about, which makes up most of a turn and seldom needs a second look. */
    public boolean isRoutine() {
        return events.size() == 1 && (has("move") || has("mode"));
    }
}
