package fieldpost.files.sheets;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.renaming.Renaming;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An import under way: the scenario so far, and what is to be said of it. */
final class SheetImport {
    private static final int MOST_SAID = 200;

    private final ScenarioDraft before;
    private final RuleSystem<?> system;
    private final ScenarioEntry defaults;
    private final ImportCheck check = new ImportCheck();
    private final List<ImportChange> changes = new ArrayList<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private ScenarioDraft draft;

    SheetImport(ScenarioDraft before, RuleSystem<?> system) {
        this.before = before;
        this.system = system;
        this.defaults = ScenarioFile.withDefaults(ScenarioEntry.ofKeys("", List.of()), system);
        this.draft = before;
    }

    ScenarioDraft draft() {
        return draft;
    }

    ScenarioEntry defaults() {
        return defaults;
    }

    ImportCheck check() {
        return check;
    }

    void edit(UnaryOperator<ScenarioDraft> edit) {
        draft = edit.apply(draft);
    }

    void tell(ImportChange.Kind kind, String sheet, String subject, String detail) {
        changes.add(new ImportChange(kind, sheet, subject, detail));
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
        draft = new Renaming(
                        before,
                        system,
                        (was, is) -> note(was + " is taken to be " + is + " now, and what named it follows."))
                .follow(draft);
    }

    ImportPreview preview() {
        List<String> objections = check.objections(draft.root(), system);
        boolean stands = faults.isEmpty() && !changes.isEmpty();
        return new ImportPreview(
                stands ? draft : before,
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
