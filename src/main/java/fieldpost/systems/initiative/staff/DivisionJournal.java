package fieldpost.systems.initiative.staff;

import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.systems.common.staff.NewsJournal;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.staff.BattalionFacts.CycleNumber;
import fieldpost.systems.initiative.staff.BattalionFacts.CyclePlayed;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What a side has witnessed in this turn. */
public final class DivisionJournal extends NewsJournal {
    private final Map<String, BattalionStory> stories = new HashMap<>();
    private final Map<String, Integer> enemyLosses = new LinkedHashMap<>();
    private final Map<String, Contact> met = new HashMap<>();
    private int cycles;
    private int ownCycles;

    public BattalionStory of(Battalion battalion) {
        return stories.computeIfAbsent(battalion.id(), id -> new BattalionStory());
    }

    /** A cycle of the side's own, with how its fire went. */
    public void ownCycle(int number, CyclePlayed account, Working working) {
        cycles++;
        ownCycles++;
        tell(new News(Observation.Topic.STORY, "", new CycleNumber(number), account, List.of(working), null));
    }

    /** An enemy with whom some battalion has had to do, as he was seen then. */
    public void met(Contact enemy) {
        met.put(enemy.id(), enemy);
    }

    /** Its own, and those of the battalions that it supported. */
    public List<Contact> foesOf(Battalion battalion, List<Battalion> friends) {
        Stream<Battalion> led = friends.stream().filter(friend -> of(battalion).supported(friend.name()));
        return Stream.concat(Stream.of(battalion), led)
                .flatMap(each -> of(each).foes())
                .distinct()
                .map(met::get)
                .filter(Objects::nonNull)
                .toList();
    }

    public void enemyCycle() {
        cycles++;
    }

    public int cycles() {
        return cycles;
    }

    public int ownCycles() {
        return ownCycles;
    }

    public void sawLosses(Contact enemy, int stands) {
        enemyLosses.merge(enemy.id(), stands, Integer::sum);
    }

    /** In stands, by contact. */
    public Map<String, Integer> enemyLosses() {
        return enemyLosses;
    }
}
