package fieldpost.simulation.rehearsal;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.SideView;
import fieldpost.files.yaml.ScenarioFile;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What a commander asks to have played forward.
 *
 * @param orders of his side's seats, with his own draft among them
 */
public record Rehearsal(Seat seat, List<Submission> orders, Suppositions suppositions) {
    public static final int MOST_TURNS = 6;
    public static final int MOST_RUNS = 100;
    public static final int MOST_ENEMIES = 20;

    /** The enemies that he adds, the contacts that he takes to be gone, and how much is played. */
    public record Suppositions(List<PencilledEnemy> enemies, List<String> leftOut, int turns, int runs) {
        public static final Suppositions NONE = new Suppositions(List.of(), List.of(), MOST_TURNS, MOST_RUNS);
    }

    public static RehearsalUmpire table(RuleSystem<?> system, SideView view, List<Submission> orders) {
        return system.rehearsal(view, orders, ScenarioFile.parsedDefaults(system));
    }

    /** Plays the run of a number. Every rehearsal has the same dice, so two plans are compared on equal luck. */
    public IntFunction<RehearsalTally> runs(RuleSystem<?> system, SideView view) {
        RehearsalUmpire table = table(system, view, orders);
        List<Contact> contacts = view.situation().contacts().stream()
                .filter(contact -> !suppositions.leftOut().contains(contact.id()))
                .toList();
        List<PencilledEnemy> enemies = suppositions.enemies().stream()
                .filter(enemy -> table.postures().contains(enemy.posture())
                        && table.fault(enemy).isEmpty())
                .toList();
        return run -> RehearsalTally.of(
                table.play(contacts, enemies, suppositions.turns(), Seed.ofPhrase("rehearsal " + run)),
                formation -> seat.isOverall() || seat.id().equals(formation));
    }

    public Submission draft() {
        return orders.stream()
                .filter(each -> each.seat().equals(seat.id()))
                .findFirst()
                .orElseThrow();
    }

    public List<Submission> teamMates() {
        return orders.stream().filter(each -> !each.seat().equals(seat.id())).toList();
    }
}
