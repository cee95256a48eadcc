package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.RuleSystem;
import fieldpost.format.Manuscript;
import fieldpost.format.ScenarioFile;
import fieldpost.format.renaming.Renaming;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An import under way: the scenario so far, and what is to be said of it. */
final class Revision {
    private static final int MOST_SAID = 200;

    private final Manuscript before;
    private final RuleSystem<?> system;
    private final Entry defaults;
    private final Trial trial = new Trial();
    private final List<Change> changes = new ArrayList<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Manuscript manuscript;

    Revision(Manuscript before, RuleSystem<?> system) {
        this.before = before;
        this.system = system;
        this.defaults = ScenarioFile.withDefaults(Entry.ofKeys("", List.of()), system);
        this.manuscript = before;
    }

    Manuscript manuscript() {
        return manuscript;
    }

    Entry defaults() {
        return defaults;
    }

    Trial trial() {
        return trial;
    }

    void edit(UnaryOperator<Manuscript> edit) {
        manuscript = edit.apply(manuscript);
    }

    void tell(Change.Kind kind, String sheet, String subject, String detail) {
        changes.add(new Change(kind, sheet, subject, detail));
    }

    void note(String note) {
        notes.add(note);
    }

    void refuse(SheetFault fault) {
        faults.add(fault.reason());
    }

    /** A fault in one step is noted, and the others go on, so that all are told at once. */
    boolean attempt(Runnable step) {
        try {
            step.run();
            return true;
        } catch (SheetFault fault) {
            refuse(fault);
            return false;
        }
    }

    /** Call it once all sheets are read. */
    void followRenames() {
        manuscript = new Renaming(
                        before,
                        system,
                        (was, is) -> note(was + " is taken to be " + is + " now, and what named it follows."))
                .follow(manuscript);
    }

    Preview preview() {
        List<String> objections = trial.objections(manuscript.root(), system);
        boolean stands = faults.isEmpty() && !changes.isEmpty();
        return new Preview(
                stands ? manuscript : before,
                stands ? List.copyOf(changes) : List.of(),
                abridged(faults),
                objections,
                abridged(notes));
    }

    private static List<String> abridged(Set<String> all) {
        return Stream.concat(
                        all.stream().limit(MOST_SAID),
                        all.size() > MOST_SAID
                                ? Stream.of("And " + (all.size() - MOST_SAID) + " more.")
                                : Stream.empty())
                .toList();
    }
}
