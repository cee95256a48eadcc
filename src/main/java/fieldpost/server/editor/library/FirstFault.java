package fieldpost.server.editor.library;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.util.StringUtils;

/**
 * The first thing that keeps a scenario from being played, and where in the editor it is mended.
 *
 * @param where the side, formation or unit, in words; else empty
 * @param page under the editor's path
 */
public record FirstFault(YamlPath path, String where, String reason, String page) {
    /** Beyond any real line. */
    private static final int FIRST_NUMBER = 1_000_000;

    /** Many values share a line, so the file is read again with a line of its own for each. */
    public static Optional<FirstFault> of(ScenarioDraft draft, RuleSystems systems) {
        List<YamlPath> trails = new ArrayList<>();
        try {
            ScenarioFile.read(numbered(draft.root(), YamlPath.of(), trails), systems);
            return Optional.empty();
        } catch (ScenarioFault fault) {
            YamlPath path = fault.line() >= FIRST_NUMBER ? trails.get(fault.line() - FIRST_NUMBER) : YamlPath.of();
            String reason = path.steps().isEmpty() && fault.line() < FIRST_NUMBER
                    ? String.valueOf(fault.getMessage())
                    : fault.reason();
            return Optional.of(
                    new FirstFault(path, where(draft, path), StringUtils.capitalize(reason), page(draft, path)));
        }
    }

    private static ScenarioEntry numbered(ScenarioEntry entry, YamlPath path, List<YamlPath> trails) {
        int number = FIRST_NUMBER + trails.size();
        trails.add(path);
        List<ScenarioEntry> children = new ArrayList<>();
        for (ScenarioEntry child : entry.children()) {
            Object step = entry.shape() == ScenarioEntry.Shape.LIST ? children.size() : Names.key(child.name());
            children.add(numbered(child, path.then(step), trails));
        }
        return new ScenarioEntry(entry.name(), number, entry.textLine(), entry.shape(), entry.value(), children);
    }

    private static String where(ScenarioDraft draft, YamlPath path) {
        return IntStream.rangeClosed(1, path.steps().size())
                .mapToObj(path::upTo)
                .map(part -> part.steps().size() == 2 && !path.startsWith(DraftForces.SIDES)
                        ? part.last()
                        : DraftForces.nameOf(draft, part))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" › "));
    }

    private static String page(ScenarioDraft draft, YamlPath path) {
        return switch (path.upTo(1).last()) {
            case "sides" ->
                "forces?pick=" + URLEncoder.encode(mendedAt(draft, path).written(), StandardCharsets.UTF_8);
            case "unit-types", "tables" ->
                "types?pick=" + URLEncoder.encode(path.upTo(2).written(), StandardCharsets.UTF_8);
            case "title", "description", "system", "start", "turns", "night", "rules", "victory", "orders" -> "battle";
            case "map" -> "map";
            default -> "file";
        };
    }

    /** What a side as a whole can lack is units. */
    private static YamlPath mendedAt(ScenarioDraft draft, YamlPath path) {
        return path.steps().size() == 2 && draft.at(path.then("id")).isPresent() ? path.then("formations", 0) : path;
    }

    public boolean isAt(String written) {
        return path.written().equals(written);
    }
}
