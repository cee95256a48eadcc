package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.ScenarioFile;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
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
record Flaw(Trail trail, String where, String reason, String page) {
    /** Beyond any real line. */
    private static final int FIRST_NUMBER = 1_000_000;

    /** Many values share a line, so the file is read again with a line of its own for each. */
    static Optional<Flaw> of(Manuscript manuscript, RuleSystems systems) {
        List<Trail> trails = new ArrayList<>();
        try {
            ScenarioFile.read(numbered(manuscript.root(), Trail.of(), trails), systems);
            return Optional.empty();
        } catch (ScenarioFault fault) {
            Trail trail = fault.line() >= FIRST_NUMBER ? trails.get(fault.line() - FIRST_NUMBER) : Trail.of();
            String reason = trail.steps().isEmpty() && fault.line() < FIRST_NUMBER
                    ? String.valueOf(fault.getMessage())
                    : fault.reason();
            return Optional.of(
                    new Flaw(trail, where(manuscript, trail), StringUtils.capitalize(reason), page(manuscript, trail)));
        }
    }

    private static Entry numbered(Entry entry, Trail trail, List<Trail> trails) {
        int number = FIRST_NUMBER + trails.size();
        trails.add(trail);
        List<Entry> children = new ArrayList<>();
        for (Entry child : entry.children()) {
            Object step = entry.shape() == Entry.Shape.LIST ? children.size() : Names.key(child.name());
            children.add(numbered(child, trail.then(step), trails));
        }
        return new Entry(entry.name(), number, entry.textLine(), entry.shape(), entry.value(), children);
    }

    private static String where(Manuscript manuscript, Trail trail) {
        return IntStream.rangeClosed(1, trail.steps().size())
                .mapToObj(trail::upTo)
                .map(part -> part.steps().size() == 2 && !trail.startsWith(Forces.SIDES)
                        ? part.last()
                        : Forces.nameOf(manuscript, part))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" › "));
    }

    private static String page(Manuscript manuscript, Trail trail) {
        return switch (trail.upTo(1).last()) {
            case "sides" ->
                "forces?pick=" + URLEncoder.encode(mendedAt(manuscript, trail).written(), StandardCharsets.UTF_8);
            case "unit-types", "tables" ->
                "types?pick=" + URLEncoder.encode(trail.upTo(2).written(), StandardCharsets.UTF_8);
            case "title", "description", "system", "start", "turns", "night", "rules", "victory", "orders" -> "battle";
            case "map" -> "map";
            default -> "file";
        };
    }

    /** What a side as a whole can lack is units. */
    private static Trail mendedAt(Manuscript manuscript, Trail trail) {
        return trail.steps().size() == 2 && manuscript.at(trail.then("id")).isPresent()
                ? trail.then("formations", 0)
                : trail;
    }

    public boolean isAt(String written) {
        return trail.written().equals(written);
    }
}
