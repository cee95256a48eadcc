package fieldpost.simulation.cases;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.Resolution;
import fieldpost.engine.map.Grid;
import fieldpost.engine.orders.Line;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.json.ContractJson;
import fieldpost.files.saves.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One line of what a case expects, held against the JSON that {@code play} writes.
 *
 * @param who a side, or the referee
 * @param list such as {@code unit} for the JSON's {@code units}; or {@code never}, for words that a side must not be told
 * @param count how many entries must match; null for at least one
 */
record Expectation(
        Line line, int turn, String who, @Nullable Integer count, String list, String tests) {
    private static final JsonMapper JSON = new JsonMapper();
    private static final Pattern TURN = Pattern.compile("turn (\\d{1,3})");
    private static final Pattern LINE = Pattern.compile(
            "(blue|red|referee) +(?:(no|\\d{1,3}) +)?(unit|contact|opsheet|request|finding|event|holder|result|never)s?\\b *(.*)");

    static List<Expectation> read(List<Line> lines) {
        List<Expectation> expectations = new ArrayList<>();
        int turn = 1;
        for (Line line : lines.stream().filter(each -> !each.isBlank()).toList()) {
            String text = line.text().replaceAll("#.*", "").strip();
            Matcher heading = TURN.matcher(text);
            Matcher parts = LINE.matcher(text);
            if (heading.matches()) {
                turn = Integer.parseInt(heading.group(1));
            } else if (parts.matches()) {
                Integer count = parts.group(2) == null
                        ? null
                        : Integer.valueOf(parts.group(2).replace("no", "0"));
                expectations.add(new Expectation(line, turn, parts.group(1), count, parts.group(3), parts.group(4)));
            } else {
                throw new ScenarioFault(
                        line.number(),
                        "an expectation is written as in \"blue unit id=b1 hex=0305\" or \"red no contact\".");
            }
        }
        return expectations;
    }

    boolean foresees(Finding finding) {
        return list.equals("finding")
                && !Objects.equals(count, 0)
                && FieldCheck.read(line, tests).contains(new FieldCheck("rule", "=", finding.rule()));
    }

    Optional<String> check(List<Resolution<?>> turns, Scenario scenario) {
        if (turn >= turns.size()) {
            return failure("the game ended before turn " + turn);
        }
        if (list.equals("never")) {
            return checkSecret(turns.subList(0, turn + 1), scenario);
        }
        JsonNode found = JSON.readTree(json(turns.get(turn), scenario)).path(list.equals("result") ? list : list + "s");
        if (found.isMissingNode()) {
            throw new ScenarioFault(line.number(), who + " has no list of " + list + "s.");
        }
        List<JsonNode> entries =
                found.isArray() ? found.valueStream().toList() : found.isNull() ? List.of() : List.of(found);
        List<FieldCheck> fields = FieldCheck.read(line, tests);
        long matching = entries.stream()
                .filter(entry -> fields.stream().allMatch(field -> field.passes(entry)))
                .count();
        if (count == null ? matching > 0 : matching == count) {
            return Optional.empty();
        }
        List<String> nearest = entries.stream()
                .filter(entry -> fields.size() < 2 || fields.get(0).passes(entry))
                .limit(8)
                .map(entry -> fields.isEmpty()
                        ? entry.toString()
                        : fields.stream()
                                .map(field -> field.name() + "=" + field.valueIn(entry))
                                .collect(joining(" ")))
                .toList();
        return failure("in turn " + turn + ", " + matching + " match"
                + (nearest.isEmpty() ? "" : "; there are: " + String.join(" | ", nearest)));
    }

    private String json(Resolution<?> played, Scenario scenario) {
        Grid grid = scenario.map().grid();
        return who.equals("referee")
                ? ContractJson.truth(played.truth(), grid)
                : ContractJson.report(played.reportFor(who), grid);
    }

    /** The stored report is searched too, since it holds the workings. */
    private Optional<String> checkSecret(List<Resolution<?>> turns, Scenario scenario) {
        String secret = tests.replace("\"", "").strip();
        if (who.equals("referee") || secret.isEmpty()) {
            throw new ScenarioFault(
                    line.number(), "write a side and the words that it must not be told, as in: blue never \"r1\".");
        }
        return turns.stream()
                .filter(played -> (json(played, scenario) + Saves.write(played.reportFor(who))).contains(secret))
                .findFirst()
                .flatMap(played ->
                        failure(who + " was told so in turn " + played.truth().turn()));
    }

    private Optional<String> failure(String what) {
        return Optional.of("Line " + line.number() + ": " + line.text().strip() + " — " + what + ".");
    }
}
