package fieldpost.server.editor.fields;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/**
 * A field of the editor: one value of the file, to be filled in.
 *
 * @param usual the default, which is not written into the file; empty if there is none
 */
record EditorField(YamlPath path, ScenarioKey key, Input input, String value, String usual) {
    /** How a value is shown and typed. */
    enum Input {
        LINE,
        ID,
        NUMBER,
        FLAG,
        CHOICE,
        HEX,
        AREA,
        TIME,
        TWO_TIMES,
        PROSE,
        ORDERS,
        /** A list, with spaces between its items. */
        ROW,
        /** A list of rows, each on its line. */
        ROWS;

        static Input of(ScenarioKey.Kind kind) {
            return switch (kind) {
                case ID, UNIT -> ID;
                case NUMBER -> NUMBER;
                case FLAG -> FLAG;
                case CHOICE, UNIT_TYPE, SIDE -> CHOICE;
                case HEX -> HEX;
                case AREA -> AREA;
                default -> LINE;
            };
        }

        String show(ScenarioEntry entry) {
            if (entry.shape() == ScenarioEntry.Shape.TEXT) {
                return this == FLAG
                        ? flag(entry)
                        : this == ORDERS ? entry.value() : entry.value().strip();
            }
            return entry.children().stream()
                    .map(ROW::show)
                    .collect(Collectors.joining(this == ROWS ? "\n" : this == TWO_TIMES ? " to " : " "));
        }

        private static String flag(ScenarioEntry entry) {
            return ScenarioFault.ifSound(entry::flag).orElse(false) ? "on" : "off";
        }
    }

    public String at() {
        return path.written();
    }

    public boolean differs() {
        return !usual.isEmpty() && !usual.equals(value);
    }

    /** With the present value among them, even if it is none of the declared ones. */
    public List<String> choices() {
        return value.isEmpty() || key.choices().stream().anyMatch(this::is)
                ? key.choices()
                : Stream.concat(Stream.of(value), key.choices().stream()).toList();
    }

    public boolean is(String choice) {
        return Names.same(choice, value);
    }

    /** The lines of its text area; 0 if it needs none. */
    public long lines() {
        return switch (input) {
            case PROSE -> 5;
            case ORDERS -> 18;
            case ROWS -> Math.max(2, value.lines().count());
            default -> 0;
        };
    }

    /** Refuses what is not of its kind. Whether the value suits the battle is for the rule system to say. */
    ScenarioDraft fill(ScenarioDraft draft, String typed) {
        try {
            Optional<ScenarioEntry> entry = typed.isBlank()
                    ? Optional.empty()
                    : Optional.of(read(typed.replace("\r\n", "\n").replace("\0", ""), draft));
            if (entry.isEmpty() && key.required() && usual.isEmpty() && input != Input.HEX) {
                throw new ScenarioFault("\"" + key.label() + "\" cannot be left empty.");
            }
            String unwritten = usual.isEmpty() && input == Input.FLAG ? "off" : usual;
            return entry.filter(given -> !Names.same(input.show(given), unwritten) || unwritten.isEmpty())
                    .map(given -> draft.with(path, given))
                    .orElseGet(() -> pruned(draft, path));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(StringUtils.capitalize(fault.reason()));
        }
    }

    /** Without a value, nor the keys that held nothing else. An item of a list stays, so that the others keep their places. */
    static ScenarioDraft pruned(ScenarioDraft draft, YamlPath path) {
        ScenarioDraft less = draft.without(path);
        YamlPath parent = path.parent();
        boolean isItem = less.at(parent.parent())
                .filter(list -> list.shape() == ScenarioEntry.Shape.LIST)
                .isPresent();
        return parent.steps().isEmpty() || isItem || !less.under(parent).isEmpty() ? less : pruned(less, parent);
    }

    private ScenarioEntry read(String typed, ScenarioDraft draft) {
        ScenarioEntry text = ScenarioEntry.ofText(key.label(), typed.strip());
        return switch (input) {
            case LINE -> plain(text.label());
            case ID -> plain(text.id());
            case NUMBER -> plain(String.valueOf(number(text)));
            case FLAG -> plain(text.flag() ? "on" : "off");
            case CHOICE -> plain(choice(text));
            case HEX -> plain(map(draft).label(text.hex(map(draft).grid())));
            case AREA -> {
                AreaReader.read(text, "the area", map(draft));
                yield text;
            }
            case TIME -> plain(text.time().toString());
            case TWO_TIMES -> times(text);
            case PROSE -> text;
            case ORDERS -> plain(typed.stripTrailing() + "\n");
            case ROW -> row(typed);
            case ROWS ->
                ScenarioEntry.ofList(
                        "",
                        typed.lines()
                                .filter(line -> !line.isBlank())
                                .map(EditorField::row)
                                .toList());
        };
    }

    private static int number(ScenarioEntry text) {
        return ScenarioFault.ifSound(() -> text.number(Integer.MIN_VALUE, Integer.MAX_VALUE))
                .orElseThrow(() ->
                        text.fault("\"" + text.name() + "\" must be a whole number, not \"" + text.value() + "\"."));
    }

    private String choice(ScenarioEntry text) {
        return choices().stream()
                .filter(choice -> Names.same(choice, text.value()))
                .findFirst()
                .orElseThrow(() ->
                        text.fault("\"" + text.value() + "\" is not among the choices for \"" + key.label() + "\"."));
    }

    private static ScenarioEntry times(ScenarioEntry text) {
        List<ScenarioEntry> times = text.parts("(?:[\\s,–-]|to)+");
        if (times.size() != 2) {
            throw text.fault("give two times, such as 21:00 to 05:00.");
        }
        return ScenarioEntry.ofList(
                "", times.stream().map(time -> plain(time.time().toString())).toList());
    }

    private static ScenarioEntry row(String line) {
        return ScenarioEntry.ofList(
                "",
                plain(line).parts("[\\s,;]+").stream()
                        .filter(part -> !part.value().isEmpty())
                        .toList());
    }

    private static ScenarioEntry plain(String text) {
        return ScenarioEntry.ofText("", text);
    }

    private static HexMap map(ScenarioDraft draft) {
        return draft.soundMap().orElseThrow(() -> new ScenarioFault("Mend the map first; it cannot be read."));
    }
}
