package fieldpost.systems.initiative.staff;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One battalion's turn: its marches and close combats in order, and then the rest summed up. */
public final class BattalionStory {
    private final List<String> course = new ArrayList<>();
    private final List<Working> workings = new ArrayList<>();
    private final List<String> outcomes = new ArrayList<>();
    private final Set<String> supported = new LinkedHashSet<>();
    private final Set<String> letDown = new LinkedHashSet<>();
    private final Fire given = new Fire();
    private final Fire taken = new Fire();
    private boolean endsWithMarch;
    private int lastFight;
    private String lastPlace = "";
    private String ending = "";
    private int markers;
    private int lost;
    private int rallies;
    private int rallied;

    /** Shots in one direction. */
    private static final class Fire {
        private final Set<String> enemies = new LinkedHashSet<>();
        private int shots;
        private int hits;

        void add(String enemy, boolean hit) {
            enemies.add(enemy);
            shots++;
            hits += hit ? 1 : 0;
        }

        String told(String verb) {
            String outcome = shots == 1
                    ? (hits == 1 ? "a hit" : "a miss")
                    : (hits == 0 ? "no hits" : Names.count(hits, "hit")) + " in " + shots + " shots";
            return shots == 0 ? "" : verb + " " + Names.list(List.copyOf(enemies), "and") + ": " + outcome + ".";
        }
    }

    public void note(String sentence) {
        course.add(sentence);
        endsWithMarch = false;
    }

    /** Marches in a row are told as one. */
    public void moved(String place) {
        forgetMarch();
        course.add("Moved to " + place + ".");
        endsWithMarch = true;
    }

    private void forgetMarch() {
        if (endsWithMarch) {
            course.remove(course.size() - 1);
        }
    }

    /** It names the place, so the march there goes untold. The outcome is "won", "lost" or "tied". */
    public void fought(String deed, String place, String outcome, String score, List<Working> how) {
        forgetMarch();
        note(deed + (place.equals(lastPlace) ? " in the same place" : " at " + place) + " and " + outcome + " " + score
                + ".");
        lastPlace = place;
        lastFight = course.size() - 1;
        outcomes.add(outcome);
        workings.addAll(how);
    }

    /** How the close combat that was just told ended for its loser. */
    public void gaveWay(String clause) {
        String fight = course.get(lastFight);
        course.set(lastFight, fight.substring(0, fight.length() - 1) + ", then " + clause + ".");
        lastPlace = "";
    }

    public void destroyed(String place) {
        ending = "Was destroyed at " + place + ".";
    }

    public void called(String lead, boolean came, Working how) {
        (came ? supported : letDown).add(lead);
        workings.add(how);
    }

    public void fired(String target, boolean hit, Working how) {
        given.add(target, hit);
        workings.add(how);
    }

    public void firedOn(String firer, boolean hit) {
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

    public List<String> outcomes() {
        return List.copyOf(outcomes);
    }

    public int lost() {
        return lost;
    }

    public int rallied() {
        return rallied;
    }

    public List<Working> workings() {
        return List.copyOf(workings);
    }

    /** Empty if it did nothing. */
    public String story() {
        return Stream.concat(
                        course.stream(),
                        Stream.of(
                                support(),
                                given.told("Fired at"),
                                taken.told("Under fire from"),
                                damage(),
                                rally(),
                                ending))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private String support() {
        List<String> sentences = new ArrayList<>();
        if (!supported.isEmpty()) {
            sentences.add("Supported " + Names.list(List.copyOf(supported), "and") + ".");
        }
        List<String> never =
                letDown.stream().filter(lead -> !supported.contains(lead)).toList();
        if (!never.isEmpty()) {
            sentences.add("Failed to come to the support of " + Names.list(never, "and") + ".");
        }
        return String.join(" ", sentences);
    }

    private String damage() {
        return markers == 0
                ? ""
                : "Took " + Names.count(markers, "hit") + (markers == 1 ? ", " : " in all, ")
                        + (lost == 0 ? "but lost no stand." : "and lost " + Names.count(lost, "stand") + ".");
    }

    private String rally() {
        if (rallied == 0) {
            return rallies == 0 ? "" : "Failed to rally" + (rallies == 1 ? "." : " in " + rallies + " attempts.");
        }
        return "Rallied " + Names.count(rallied, "stand")
                + (rallies == rallied ? "." : " in " + rallies + " attempts.");
    }
}
