package fieldpost.server.editor.library;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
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
    public static Optional<FirstFault> of(ScenarioDraft draft, RuleSystems systems) {
        try {
            ScenarioFile.read(draft.root().located(), systems);
            return Optional.empty();
        } catch (ScenarioFault fault) {
            var path = new YamlPath(fault.path().orElse(List.of()));
            String reason = fault.path().isPresent() ? fault.reason() : String.valueOf(fault.getMessage());
            return Optional.of(
                    new FirstFault(path, where(draft, path), StringUtils.capitalize(reason), page(draft, path)));
        }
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
            case "title",
                    "description",
                    "system",
                    "start",
                    "turns",
                    "night",
                    "visibility",
                    "rules",
                    "victory",
                    "orders" -> "battle";
            case "terrain-kinds", "hexside-kinds" ->
                "kinds?pick=" + URLEncoder.encode(path.upTo(2).written(), StandardCharsets.UTF_8);
            case RuleTopic.RULES -> "own-rules";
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
