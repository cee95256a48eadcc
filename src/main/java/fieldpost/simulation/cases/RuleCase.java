package fieldpost.simulation.cases;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.ScriptedGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A small battle with what must come of it. The format is described in {@code docs/command-line.md}.
 *
 * @param file where it came from, for messages
 */
public record RuleCase(String file, ScenarioEntry source, RuleSystems systems) {
    private static final Pattern SEPARATOR = Pattern.compile("(?m)^---[ \\t]*$");

    /** The cases of one file, which lines of three hyphens part. Throws a {@link ScenarioFault} if it is no YAML. */
    public static List<RuleCase> read(String file, String text, RuleSystems systems) {
        List<RuleCase> cases = new ArrayList<>();
        int linesBefore = 0;
        for (String part : SEPARATOR.split(text, -1)) {
            if (part.lines().anyMatch(line -> !line.isBlank() && !line.startsWith("#"))) {
                cases.add(new RuleCase(file, YamlReader.read("the case", "\n".repeat(linesBefore) + part), systems));
            }
            linesBefore += (int) part.chars().filter(sign -> sign == '\n').count();
        }
        return cases;
    }

    /** The cases that ship with a rule: those of the file named for it. */
    public static List<RuleCase> bundled(RuleSystem<?> system, Rule rule, RuleSystems systems) {
        String name = rule.key() + ".yaml";
        return read(name, TextFile.bundled(CaseScenario.folder(system) + name).orElse(""), systems);
    }

    public static List<RuleCase> bundled(RuleSystems systems) {
        return systems.all().stream()
                .flatMap(system ->
                        system.catalogue().rules().stream().flatMap(rule -> bundled(system, rule, systems).stream()))
                .toList();
    }

    public String title() {
        return source.get("case").text();
    }

    /** Plays it, and gives a message for each thing that is not as expected. Throws a {@link ScenarioFault} if it is wrongly written. */
    public List<String> run() {
        GameSetup<?> setup = CaseScenario.of(source, systems);
        List<Expectation> expectations = Expectation.read(source.get("expect").lines());
        if (expectations.isEmpty()) {
            throw source.get("expect").fault("a case must expect something.");
        }
        LoadedDice dice = new LoadedDice(lines("dice"));
        OrderFile orders = OrderFile.of(
                statements(lines("orders")),
                setup.scenario().seats().stream().map(Seat::term).toList());
        int lastTurn = expectations.stream().mapToInt(Expectation::turn).max().orElseThrow();
        ScriptedGame match = new ScriptedGame(setup, orders, dice, this::rulings);
        List<Resolution<?>> turns = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        while (match.hasNext() && turns.size() <= lastTurn) {
            failures.addAll(faultsInRulings(match.battle(), turns.size()));
            turns.add(match.next());
        }
        expectations.forEach(
                expectation -> expectation.check(turns, setup.scenario()).ifPresent(failures::add));
        // An order that was set aside by mistake would let many a case pass for the wrong reason.
        Stream.concat(
                        orders.findings().stream(),
                        turns.stream()
                                .flatMap(turn -> turn.reports().stream())
                                .flatMap(report -> report.findings().stream()))
                .filter(finding -> finding.isError()
                        && expectations.stream().noneMatch(expectation -> expectation.foresees(finding)))
                .forEach(finding -> failures.add("Line " + finding.line() + ": an error that the case does not expect: "
                        + finding.rule() + ": " + finding.message()));
        dice.failures().forEach(failures::add);
        return failures;
    }

    private List<Line> lines(String key) {
        return source.find(key).map(ScenarioEntry::lines).orElse(List.of());
    }

    /** To keep cases short, a semicolon stands for a new line. */
    private static List<Line> statements(List<Line> lines) {
        return lines.stream()
                .flatMap(line -> Arrays.stream(line.text().split(";", -1)).map(part -> new Line(line.number(), part)))
                .toList();
    }

    private Stream<Line> rulingLines(int turn) {
        return source.members("rulings").stream()
                .filter(entry -> entry.key().number(0, 999) == turn)
                .flatMap(entry -> statements(entry.lines()).stream());
    }

    private static Ruling ruling(Line line) {
        return new Ruling(line.text(), "The case says so.");
    }

    private List<Ruling> rulings(int turn) {
        return rulingLines(turn).map(RuleCase::ruling).toList();
    }

    /** The umpire passes over a faulty ruling, and the case would then prove nothing about it. */
    private List<String> faultsInRulings(Battle<?> battle, int turn) {
        return rulingLines(turn)
                .flatMap(line -> battle.check(ruling(line)).stream()
                        .map(finding -> "Line " + line.number() + ": this ruling cannot be made: " + finding.message()))
                .toList();
    }
}
