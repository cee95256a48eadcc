package fieldpost.format.renaming;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.Entry;
import fieldpost.engine.MapReader;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.ScenarioFault;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Line;
import fieldpost.orders.Names;
import fieldpost.orders.OrderFile;
import fieldpost.orders.Rewording;
import fieldpost.orders.Term;
import fieldpost.orders.Vocabulary;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One side's stock plans, read with the words that it had before an edit. */
final class StockPlans {
    private static final Trail ORDERS = Trail.of("orders");

    private final Manuscript before;
    private final List<Member> members;
    private final RuleSystem<?> system;

    /** By their numbers. The enemy's units may have the same ids. */
    private final Set<Integer> enemysLines;

    private @Nullable Rewording rewording;

    StockPlans(Manuscript before, List<Member> members, RuleSystem<?> system) {
        this.before = before;
        this.members = members;
        this.system = system;
        List<Member> seats = seats(before, system.scenarioKeys());
        Set<String> own =
                seats.stream().filter(members::contains).map(Member::id).collect(toSet());
        enemysLines = OrderFile.of(
                        lines(before), seats.stream().map(Member::term).toList())
                .submissions()
                .stream()
                .filter(plan -> !own.contains(plan.seat()))
                .flatMap(plan -> plan.lines().stream())
                .map(Line::number)
                .collect(toSet());
    }

    /** Of both sides. */
    static List<Member> seats(Manuscript file, ScenarioKeys keys) {
        return Member.items(file, Renaming.SIDES).stream()
                .flatMap(side -> Member.of(file, side, keys).stream())
                .filter(member -> member.sort() == Term.Sort.SIDE || member.sort() == Term.Sort.FORMATION)
                .toList();
    }

    /** With an id wherever they call the member by this key. */
    Manuscript reworded(Manuscript file, Member member, String key, String id) {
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
    boolean mention(Member member) {
        return members.stream()
                .filter(old -> old.sort() == member.sort() && old.key().equals(member.key()))
                .anyMatch(old -> lines(before).stream()
                        .filter(line -> !enemysLines.contains(line.number()))
                        .anyMatch(line -> !rewording()
                                .ofTerm(line, old.term(), typed -> "")
                                .equals(line.text())));
    }

    /** The map is read only if there are lines to read. */
    private Rewording rewording() {
        if (rewording == null) {
            try {
                rewording = new Rewording(
                        system.orders(),
                        new Vocabulary(
                                MapReader.read(before.root().get("map")),
                                members.stream().map(Member::term).toList()));
            } catch (ScenarioFault unreadable) {
                throw new ScenarioFault("Mend the map first, so that the stock plans can follow the new name.");
            }
        }
        return rewording;
    }

    private static List<Line> lines(Manuscript file) {
        return Line.of(file.at(ORDERS).map(Entry::value).orElse(""), 1);
    }
}
