package fieldpost.systems.initiative.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.systems.initiative.staff.BattalionFacts.Clash;
import fieldpost.systems.initiative.staff.BattalionFacts.Damage;
import fieldpost.systems.initiative.staff.BattalionFacts.Foe;
import fieldpost.systems.initiative.staff.BattalionFacts.Fought;
import fieldpost.systems.initiative.staff.BattalionFacts.GaveWay;
import fieldpost.systems.initiative.staff.BattalionFacts.Outcome;
import fieldpost.systems.initiative.staff.BattalionFacts.Perished;
import fieldpost.systems.initiative.staff.BattalionFacts.Rallies;
import fieldpost.systems.initiative.staff.BattalionFacts.RevealCause;
import fieldpost.systems.initiative.staff.BattalionFacts.Revealed;
import fieldpost.systems.initiative.staff.BattalionFacts.Shots;
import fieldpost.systems.initiative.staff.BattalionFacts.Supported;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One battalion's turn: its close combats in order, and then the rest summed up. */
public final class BattalionStory {
    private final List<Fact> course = new ArrayList<>();
    private final List<Working> workings = new ArrayList<>();
    private final Set<String> supported = new LinkedHashSet<>();
    private final Set<String> letDown = new LinkedHashSet<>();
    private final Fire given = new Fire();
    private final Fire taken = new Fire();
    private boolean hasMoved;
    private int lastFight;
    private @Nullable Hex firstPlace;
    private @Nullable Hex lastPlace;
    private @Nullable Perished ending;
    private int markers;
    private int lost;
    private int rallies;
    private int rallied;

    /** Shots in one direction. */
    private static final class Fire {
        private final Set<Foe> enemies = new LinkedHashSet<>();
        private int shots;
        private int hits;

        void add(Foe enemy, boolean hit) {
            enemies.add(enemy);
            shots++;
            hits += hit ? 1 : 0;
        }

        @Nullable
        Fact told(boolean isOwn) {
            return shots == 0 ? null : new Shots(isOwn, List.copyOf(enemies), shots, hits);
        }
    }

    public void revealed(RevealCause cause) {
        course.add(new Revealed(cause));
    }

    public void moved() {
        hasMoved = true;
    }

    public void fought(Clash clash, Hex hex, int hits, int enemyHits, List<Working> how) {
        Outcome outcome = hits == enemyHits ? Outcome.TIED : hits > enemyHits ? Outcome.WON : Outcome.LOST;
        lastFight = course.size();
        course.add(new Fought(
                clash, firstPlace == null || hex.equals(lastPlace) ? null : hex, outcome, hits, enemyHits, null));
        firstPlace = firstPlace == null ? hex : firstPlace;
        lastPlace = hex;
        workings.addAll(how);
    }

    /** Where the loser of the last close combat went; null if it had no room. */
    public void gaveWay(@Nullable Hex hex) {
        Fought fight = (Fought) course.get(lastFight);
        course.set(
                lastFight,
                new Fought(
                        fight.clash(),
                        fight.hex(),
                        fight.outcome(),
                        fight.hits(),
                        fight.enemyHits(),
                        new GaveWay(hex)));
        lastPlace = null;
    }

    public void destroyed(Hex hex) {
        ending = new Perished(hex);
    }

    public void called(String lead, boolean came, Working how) {
        (came ? supported : letDown).add(lead);
        workings.add(how);
    }

    public void fired(Foe target, boolean hit, Working how) {
        given.add(target, hit);
        workings.add(how);
    }

    public void firedOn(Foe firer, boolean hit) {
        taken.add(firer, hit);
    }

    public void settled(int count, int stands, List<Working> how) {
        markers += count;
        lost += stands;
        workings.addAll(how);
    }

    public void triedToRally(boolean succeeded, Working how) {
        rallies++;
        rallied += succeeded ? 1 : 0;
        workings.add(how);
    }

    public Stream<Fought> fights() {
        return course.stream().filter(Fought.class::isInstance).map(Fought.class::cast);
    }

    /** Their contacts' ids. */
    Stream<String> foes() {
        return Stream.of(fights().map(fight -> fight.clash().enemy()), given.enemies.stream(), taken.enemies.stream())
                .flatMap(foes -> foes)
                .map(Foe::contact)
                .distinct();
    }

    boolean supported(String lead) {
        return supported.contains(lead);
    }

    public boolean wasInAction() {
        return firstPlace != null || hasFired() || wasFiredOn();
    }

    public boolean hasMoved() {
        return hasMoved;
    }

    /** It fired, or lent its fire to another's close combat. */
    public boolean hasFired() {
        return given.shots > 0 || !supported.isEmpty();
    }

    public boolean wasFiredOn() {
        return taken.shots + markers > 0;
    }

    /** Where its first close combat was, if it had one. */
    public Optional<Hex> firstPlace() {
        return Optional.ofNullable(firstPlace);
    }

    public List<Working> workings() {
        return List.copyOf(workings);
    }

    public int lost() {
        return lost;
    }

    public Paragraph told() {
        List<String> never =
                letDown.stream().filter(lead -> !supported.contains(lead)).toList();
        List<Fact> story = new ArrayList<>(course);
        story.addAll(Paragraph.of(
                        supported.isEmpty() ? null : new Supported(List.copyOf(supported), true),
                        never.isEmpty() ? null : new Supported(never, false),
                        given.told(true),
                        taken.told(false),
                        markers == 0 ? null : new Damage(markers, lost),
                        rallies == 0 ? null : new Rallies(rallies, rallied, rallies == Math.max(1, rallied)),
                        ending)
                .sentences());
        return new Paragraph(story);
    }
}
