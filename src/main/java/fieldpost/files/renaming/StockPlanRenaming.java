package fieldpost.files.renaming;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.LineRewriter;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One side's stock plans, read with the words that it had before an edit. */
final class StockPlanRenaming {
    private static final YamlPath ORDERS = YamlPath.of("orders");

    private final ScenarioDraft before;
    private final List<RenameCandidate> members;
    private final RuleSystem<?> system;

    /** By their numbers. The enemy's units may have the same ids. */
    private final Set<Integer> enemysLines;

    private @Nullable LineRewriter rewording;

    StockPlanRenaming(ScenarioDraft before, List<RenameCandidate> members, RuleSystem<?> system) {
        this.before = before;
        this.members = members;
        this.system = system;
        List<RenameCandidate> seats = seats(before, system.scenarioKeys());
        Set<String> own = seats.stream()
                .filter(members::contains)
                .map(RenameCandidate::id)
                .collect(toSet());
        enemysLines =
                OrderFile.of(
                                lines(before),
                                seats.stream().map(RenameCandidate::term).toList())
                        .submissions()
                        .stream()
                        .filter(plan -> !own.contains(plan.seat()))
                        .flatMap(plan -> plan.lines().stream())
                        .map(Line::number)
                        .collect(toSet());
    }

    /** Of both sides. */
    static List<RenameCandidate> seats(ScenarioDraft file, ScenarioKeys keys) {
        return file.items(Renaming.SIDES).stream()
                .flatMap(side -> RenameCandidate.of(file, side, keys).stream())
                .filter(member ->
                        member.sort() == VocabularyTerm.Sort.SIDE || member.sort() == VocabularyTerm.Sort.FORMATION)
                .toList();
    }

    /** With an id wherever they call the member by this key. */
    ScenarioDraft reworded(ScenarioDraft file, RenameCandidate member, String key, String id) {
        List<Line> lines = lines(file);
        String firstWord = key.replaceFirst("-.*", "");
        List<String> reworded = lines.stream()
                .map(line -> enemysLines.contains(line.number())
                                || !Names.key(line.text()).contains(firstWord)
                        ? line.text()
                        : rewording()
                                .ofTerm(
                                        line,
                                        member.term(),
                                        typed -> Names.key(typed).equals(key) ? id : typed))
                .toList();
        return reworded.equals(lines.stream().map(Line::text).toList())
                ? file
                : file.with(ORDERS, reworded.stream().collect(joining("\n", "", "\n")));
    }

    /** Whether they named a member with this one's id before the edit. */
    boolean mention(RenameCandidate member) {
        return members.stream()
                .filter(old -> old.sort() == member.sort() && old.key().equals(member.key()))
                .anyMatch(old -> lines(before).stream()
                        .filter(line -> !enemysLines.contains(line.number()))
                        .anyMatch(line -> !rewording()
                                .ofTerm(line, old.term(), typed -> "")
                                .equals(line.text())));
    }

    /** The map is read only if there are lines to read. */
    private LineRewriter rewording() {
        if (rewording == null) {
            try {
                rewording = new LineRewriter(
                        system.orders(),
                        new Vocabulary(
                                before.map(),
                                members.stream().map(RenameCandidate::term).toList()));
            } catch (ScenarioFault unreadable) {
                throw new ScenarioFault("Mend the map first, so that the stock plans can follow the new name.");
            }
        }
        return rewording;
    }

    private static List<Line> lines(ScenarioDraft file) {
        return Line.of(file.at(ORDERS).map(ScenarioEntry::value).orElse(""), 1);
    }
}
