package fieldpost.files.yaml;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML by its node tree, which keeps line numbers, and scalars as typed: 0103 is no octal number. */
public final class YamlReader {
    public static final int LONGEST = 5_000_000;

    static final int DEEPEST = 20;
    static final int MOST_VALUES = 250_000;

    private static final int MOST_LINES = 250_000;

    /** Aliases can make a small file unfold into a huge one, so what they repeat is counted again. */
    private int entries;

    private int letters;

    private YamlReader() {}

    /** The name stands for the whole file in messages. */
    public static ScenarioEntry read(String name, String text) {
        if (text.length() > LONGEST) {
            throw new ScenarioFault("The file is longer than " + LONGEST / 1_000_000 + " MB.");
        }
        if (text.lines().count() > MOST_LINES) {
            throw new ScenarioFault("The file has more than 250,000 lines.");
        }
        try {
            return parse(name, YamlCleanup.withPlainSpaces(text));
        } catch (ScenarioFault fault) {
            return YamlCleanup.guesses(text)
                    .flatMap(guess -> ScenarioFault.ifSound(() -> parse(name, guess)).stream())
                    .findFirst()
                    .orElseThrow(() -> fault);
        }
    }

    private static ScenarioEntry parse(String name, String text) {
        LoadSettings settings = LoadSettings.builder()
                // The reader copies a value each time that it refills its buffer, which takes minutes for a long one.
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(LONGEST)
                .setMaxAliasesForCollections(10_000)
                .build();
        var reader = new StreamReader(settings, text);
        try {
            var parser = new ParserImpl(settings, reader);
            Node root = new Composer(settings, new LimitedYamlParser(parser))
                    .getSingleNode()
                    .orElseThrow(() -> new ScenarioFault("The file is empty."));
            return new YamlReader().entry(name, line(root), root, 0);
        } catch (MarkedYamlEngineException broken) {
            int line = broken.getProblemMark().map(Mark::getLine).orElse(0) + 1;
            throw new ScenarioFault(
                    line,
                    "this is not YAML (" + broken.getProblem()
                            + "). Check the indentation, brackets and quotes here and just above.");
        } catch (YamlEngineException broken) {
            throw new ScenarioFault("The file is not YAML text: " + broken.getMessage());
        } catch (NumberFormatException badEscape) {
            throw new ScenarioFault(
                    reader.getLine() + 1, "a backslash in double quotes spells no letter. Use single quotes.");
        }
    }

    static ScenarioFault tooDeep(int line) {
        return new ScenarioFault(line, "the file is nested more than " + DEEPEST + " levels deep.");
    }

    static ScenarioFault tooMuch(int line) {
        return new ScenarioFault(
                line, "the file holds more than 250,000 values or 5 MB of text, counting all that its aliases repeat.");
    }

    private ScenarioEntry entry(String name, int line, Node node, int depth) {
        if (depth > DEEPEST) {
            throw tooDeep(line);
        }
        letters += node instanceof ScalarNode text ? text.getValue().length() : 0;
        if (++entries > MOST_VALUES || letters > LONGEST) {
            throw tooMuch(line);
        }
        if (node instanceof MappingNode mapping) {
            return new ScenarioEntry(name, line, line, ScenarioEntry.Shape.KEYS, "", members(mapping, depth));
        }
        if (node instanceof SequenceNode sequence) {
            List<ScenarioEntry> items = sequence.getValue().stream()
                    .map(item -> entry(name, line(item), item, depth + 1))
                    .toList();
            return new ScenarioEntry(name, line, line, ScenarioEntry.Shape.LIST, "", items);
        }
        ScalarNode scalar = (ScalarNode) node;
        if (scalar.getValue().contains("\0")) {
            throw new ScenarioFault(line(node), "this text spells a NUL character, which cannot be stored; remove it.");
        }
        boolean isNull = scalar.isPlain() && scalar.getValue().matches("null|Null|NULL");
        int textLine = line(node) + (scalar.getScalarStyle() == ScalarStyle.LITERAL ? 1 : 0);
        return new ScenarioEntry(
                name, line, textLine, ScenarioEntry.Shape.TEXT, isNull ? "" : textOf(scalar), List.of());
    }

    private List<ScenarioEntry> members(MappingNode mapping, int depth) {
        Map<String, ScenarioEntry> members = new LinkedHashMap<>();
        Map<String, ScenarioEntry> inherited = new LinkedHashMap<>();
        for (NodeTuple pair : withDecimalCommas(mapping.getValue())) {
            if (!(pair.getKeyNode() instanceof ScalarNode key)) {
                throw new ScenarioFault(line(pair.getKeyNode()), "a key must be plain text.");
            }
            letters += key.getValue().length();
            ScenarioEntry member = entry(textOf(key), line(key), pair.getValueNode(), depth + 1);
            if (key.getValue().equals("<<")) {
                member.members().forEach(shared -> inherited.put(Names.key(shared.name()), shared));
            } else if (members.put(Names.key(member.name()), member) != null) {
                throw member.fault("the key \"" + key.getValue() + "\" stands twice; remove one.");
            }
        }
        inherited.forEach(members::putIfAbsent);
        return List.copyOf(members.values());
    }

    private static String textOf(ScalarNode scalar) {
        return scalar.isPlain() ? YamlCleanup.unquoted(scalar.getValue()) : scalar.getValue();
    }

    /** To YAML, <code>{steps: 5,0}</code> is 5 steps and a key 0 that has no value. */
    private static List<NodeTuple> withDecimalCommas(List<NodeTuple> pairs) {
        List<NodeTuple> joined = new ArrayList<>();
        for (NodeTuple pair : pairs) {
            NodeTuple last = joined.isEmpty() ? pair : joined.get(joined.size() - 1);
            if (last.getValueNode() instanceof ScalarNode whole
                    && pair.getKeyNode() instanceof ScalarNode fraction
                    && pair.getValueNode() instanceof ScalarNode none
                    && none.getValue().isEmpty()
                    && whole.getValue().matches("-?[0-9]+")
                    && fraction.getValue().matches("[0-9]+")
                    && whole.getEndMark()
                            .map(end -> end.getIndex() + 1)
                            .equals(fraction.getStartMark().map(Mark::getIndex))) {
                Node number = new ScalarNode(
                        whole.getTag(),
                        true,
                        whole.getValue() + "," + fraction.getValue(),
                        ScalarStyle.PLAIN,
                        whole.getStartMark(),
                        fraction.getEndMark());
                joined.set(joined.size() - 1, new NodeTuple(last.getKeyNode(), number));
            } else {
                joined.add(pair);
            }
        }
        return joined;
    }

    private static int line(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }
}
