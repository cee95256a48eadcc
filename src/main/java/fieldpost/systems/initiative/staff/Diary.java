package fieldpost.systems.initiative.staff;

import fieldpost.fog.Contact;
import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a side has witnessed in this turn. */
public final class Diary {
    /** A sentence about one battalion. Before the first cycle, its cycle is 0. */
    public record Line(int cycle, String battalion, String text, List<Working> workings) {}

    private final List<Line> lines = new ArrayList<>();
    private final List<Observation> news = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final Map<String, List<String>> combats = new LinkedHashMap<>();
    private final Map<String, Integer> enemyLosses = new LinkedHashMap<>();
    private int cycle;

    public void begin(int number) {
        cycle = number;
    }

    /** A sentence of one battalion's story. */
    public void write(Battalion battalion, String text, Working... workings) {
        lines.add(new Line(cycle, battalion.id(), text, List.of(workings)));
    }

    public void tell(Observation.Topic topic, String brigade, String text, Working... workings) {
        news.add(new Observation(topic, brigade, "", text, List.of(workings)));
    }

    /** The outcome is "won", "lost" or "tied". */
    public void fought(Battalion lead, String outcome) {
        combats.computeIfAbsent(lead.brigade(), brigade -> new ArrayList<>()).add(outcome);
    }

    public void sawLosses(Contact enemy, int stands) {
        enemyLosses.merge(enemy.id(), stands, Integer::sum);
    }

    public void draw(Mark mark) {
        if (!marks.contains(mark)) {
            marks.add(mark);
        }
    }

    public List<Line> linesOf(Battalion battalion) {
        return lines.stream()
                .filter(line -> line.battalion().equals(battalion.id()))
                .toList();
    }

    /** With one line for each brigade's close combats, and one for the enemy's losses. */
    public List<Observation> news() {
        List<Observation> all = new ArrayList<>(news);
        combats.forEach((brigade, outcomes) -> all.add(Observation.of(
                Observation.Topic.HEADLINE,
                brigade,
                "Fought " + Tally.count(outcomes.size(), "close combat") + ": "
                        + Names.list(
                                Stream.of("won", "lost", "tied")
                                        .filter(outcomes::contains)
                                        .map(outcome -> outcome + " " + Collections.frequency(outcomes, outcome))
                                        .toList(),
                                "and")
                        + ".")));
        if (!enemyLosses.isEmpty()) {
            all.add(Observation.of(
                    Observation.Topic.ENEMY,
                    "",
                    "Seen to fall: "
                            + Names.list(
                                    enemyLosses.entrySet().stream()
                                            .map(loss -> Tally.count(loss.getValue(), "stand") + " of " + loss.getKey())
                                            .toList(),
                                    "and")
                            + "."));
        }
        return all;
    }

    public List<Mark> marks() {
        return List.copyOf(marks);
    }
}
