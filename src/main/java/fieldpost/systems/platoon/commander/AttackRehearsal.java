package fieldpost.systems.platoon.commander;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.stream.IntStream;

/** Plays an attack forward against the known contacts, to see whether it takes its goal. */
record AttackRehearsal(Briefing briefing, Decision decision) {

    // These two bound the work.
    static final int TURNS = 6;
    private static final int RUNS = 3;

    /** Whether, in most runs, it ends with troops in the goal and no enemy. */
    boolean succeeds(Intention attack) {
        Headquarters hq = briefing.hq();
        Area goal = requireNonNull(attack.goal()).area();
        String orders = String.join("", new OpsheetChanges(briefing, decision).toCarryOut(List.of(attack)));
        RehearsalUmpire table =
                briefing.appointment().rehearsals().apply(briefing.appointment().with(hq.turn(), orders));
        long taken = IntStream.range(0, RUNS)
                .mapToObj(run ->
                        table.play(hq.intelligence().contacts(), List.of(), TURNS, Seed.ofPhrase("attack " + run)))
                .map(scenes -> scenes.get(scenes.size() - 1))
                .filter(end -> end.enemies().stream().noneMatch(goal::contains)
                        && end.stands().stream()
                                .flatMap(stand -> stand.hexes().stream())
                                .anyMatch(goal::contains))
                .count();
        return 2 * taken > RUNS;
    }
}
