package fieldpost.systems.initiative.staff;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.systems.initiative.rules.Battalion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a side has witnessed in this turn. */
public final class DivisionJournal {
    private final Map<String, BattalionStory> doings = new HashMap<>();
    private final List<Observation> news = new ArrayList<>();
    private final List<MapMark> marks = new ArrayList<>();
    private final Map<String, Integer> enemyLosses = new LinkedHashMap<>();
    private int cycles;
    private int ownCycles;

    public BattalionStory of(Battalion battalion) {
        return doings.computeIfAbsent(battalion.id(), id -> new BattalionStory());
    }

    /** A cycle of the side's own, with how its fire went. */
    public void ownCycle(int number, String account, Working working) {
        cycles++;
        ownCycles++;
        news.add(new Observation(Observation.Topic.STORY, "", "Cycle " + number, account, List.of(working)));
    }

    public void enemyCycle() {
        cycles++;
    }

    /** Empty before the first cycle. */
    public String shareOfCycles() {
        return cycles == 0
                ? ""
                : "We had " + (ownCycles == 0 ? "none" : String.valueOf(ownCycles)) + " of this turn's "
                        + Names.count(cycles, "cycle") + ".";
    }

    public int enemyLosses() {
        return enemyLosses.values().stream().mapToInt(Integer::intValue).sum();
    }

    public void tell(Observation.Topic topic, String brigade, String text, Working... workings) {
        news.add(new Observation(topic, brigade, "", text, List.of(workings)));
    }

    public void sawLosses(Contact enemy, int stands) {
        enemyLosses.merge(enemy.id(), stands, Integer::sum);
    }

    public void draw(MapMark mark) {
        if (!marks.contains(mark)) {
            marks.add(mark);
        }
    }

    /** With one line for the enemy's losses. */
    public List<Observation> news() {
        List<Observation> all = new ArrayList<>(news);
        if (!enemyLosses.isEmpty()) {
            all.add(Observation.of(
                    Observation.Topic.ENEMY,
                    "",
                    "Seen to fall: "
                            + Names.list(
                                    enemyLosses.entrySet().stream()
                                            .map(loss -> Names.count(loss.getValue(), "stand") + " of " + loss.getKey())
                                            .toList(),
                                    "and")
                            + "."));
        }
        return all;
    }

    public List<MapMark> marks() {
        return List.copyOf(marks);
    }
}
