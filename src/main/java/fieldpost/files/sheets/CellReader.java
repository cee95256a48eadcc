package fieldpost.files.sheets;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.SpreadsheetHexes;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.YamlReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns cells into values of a scenario, by the kinds of their keys. */
final class CellReader {
    private static final Pattern ERROR =
            Pattern.compile("#(REF!|N/A|NAME\\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|BEZUG!|WERT!|NV)");
    private static final Set<String> NOTHING = Set.of("-", "–", "—", "n/a");

    private final SheetImport sheetImport;
    private final Optional<Grid> grid;
    private final Map<String, String> types = new LinkedHashMap<>();

    /** An item as a row leaves it, and how that differs from before. */
    record Filled(ScenarioEntry item, List<String> differences, boolean sound) {}

    CellReader(SheetImport sheetImport) {
        this.sheetImport = sheetImport;
        this.grid = ScenarioFault.ifSound(
                () -> MapReader.grid(sheetImport.draft().root().get("map")));
        Stream.of(sheetImport.defaults(), sheetImport.draft().root())
                .flatMap(file -> EntryLookup.member(file, "unit-types").children().stream())
                .forEach(type -> types.put(Names.key(type.name()), type.name()));
    }

    /** Writes a row's cells into an item, wherever they differ from it and from the defaults that lie under it. */
    Filled fill(ScenarioEntry own, ScenarioEntry under, List<ScenarioKey> keys, SheetRow row) {
        ScenarioEntry item = own;
        boolean isNew = own.isEmpty() && under.isEmpty();
        ScenarioEntry whole = own.isEmpty() ? under : under.overlaidWith(own);
        List<String> differences = new ArrayList<>();
        boolean sound = true;
        for (ScenarioKey key : keys) {
            ScenarioEntry old = EntryLookup.member(whole, key.name());
            try {
                ScenarioEntry value =
                        row.cell(key).map(cell -> value(cell, key, old)).orElse(old);
                boolean lacking = value.isEmpty() && key.required() && key.kind() != ScenarioKey.Kind.HEX;
                if (lacking && (isNew || !old.isEmpty())) {
                    throw row.fault(
                            key,
                            "this row needs its " + key.label()
                                    + (row.cell(key).isEmpty() ? ", but there is no such column." : "."));
                }
                if (!EntryLookup.text(value).equals(EntryLookup.text(old))) {
                    boolean needless = value.isEmpty()
                            && EntryLookup.member(under, key.name()).isEmpty();
                    item = EntryLookup.with(item, key.name(), needless ? Optional.empty() : Optional.of(value));
                    differences.add(key.label() + " " + (isNew ? "" : shown(old) + " → ") + shown(value));
                }
            } catch (SheetFault fault) {
                sheetImport.refuse(fault);
                sound &= !key.required() && key.kind() != ScenarioKey.Kind.HEX;
            }
        }
        return new Filled(item, differences, sound);
    }

    private static String shown(ScenarioEntry value) {
        return value.isEmpty() ? "none" : EntryLookup.text(value);
    }

    /** The old value itself, if the cell only spells it in another way. What has not changed is not judged. */
    private ScenarioEntry value(Cell cell, ScenarioKey key, ScenarioEntry old) {
        String was = EntryLookup.text(old);
        if (cell.text().equals(Sheet.tidied(was))
                || ((key.kind() == ScenarioKey.Kind.TEXT
                                || key.kind() == ScenarioKey.Kind.ID
                                || key.kind() == ScenarioKey.Kind.UNIT)
                        && cell.text().equals(asNumber(was)))) {
            return old;
        }
        if (cell.isBlank() || (key.kind() != ScenarioKey.Kind.TEXT && NOTHING.contains(Names.key(cell.text())))) {
            return EntryLookup.NONE;
        }
        requireValue(cell);
        String text = switch (key.kind()) {
            case TEXT, AREA, LIST, NAMED, BY_TURN, COMPANY_NAMES, VARIANTS, FREE -> cell.text();
            case ID, SIDE, UNIT -> id(cell);
            case NUMBER -> number(cell);
            case FLAG ->
                TypedNumbers.flag(cell.text())
                        .orElseThrow(() -> expected(cell, key, "yes or no"))
                        .toString();
            case CHOICE ->
                key.choices().stream()
                        .filter(choice -> SheetHeader.bare(choice).equals(SheetHeader.bare(cell.text())))
                        .findFirst()
                        .orElseThrow(() -> expected(
                                cell, key, Names.list(key.choices(), "or").toString()));
            case HEX -> hex(cell);
            case UNIT_TYPE -> type(cell);
        };
        return switch (key.kind()) {
            case TEXT -> ScenarioEntry.ofText("", text);
            case AREA, LIST, NAMED, BY_TURN, COMPANY_NAMES, VARIANTS, FREE -> yaml(cell);
            default -> plain(key, was).equals(Names.key(text)) ? old : ScenarioEntry.ofText("", text);
        };
    }

    /** What a spreadsheet makes of an id or a name such as 007 when it opens a CSV file. */
    static String asNumber(String text) {
        return text.replaceFirst("^0+(\\d+)$", "$1");
    }

    private String plain(ScenarioKey key, String text) {
        return Names.key(
                switch (key.kind()) {
                    case NUMBER -> TypedNumbers.number(text).orElse(text);
                    case FLAG ->
                        text.isEmpty()
                                ? "false"
                                : TypedNumbers.flag(text).map(String::valueOf).orElse(text);
                    case HEX ->
                        grid.flatMap(known -> SpreadsheetHexes.read(known, text)
                                        .filter(known::contains)
                                        .map(known::label))
                                .orElse(text);
                    default -> text;
                });
    }

    static void requireValue(Cell cell) {
        if (cell.form() == Cell.Form.DATE) {
            throw cell.fault(
                    "the spreadsheet has made a date or time of this. Format the cell as text, and type it again.");
        } else if (cell.form() == Cell.Form.UNCALCULATED) {
            throw cell.fault(
                    "this formula was saved without its value. Open the file in a spreadsheet, and save it again.");
        } else if (ERROR.matcher(cell.text()).matches()) {
            throw cell.fault("its formula has failed with " + cell.text() + ".");
        }
    }

    static String id(Cell cell) {
        requireValue(cell);
        try {
            return ScenarioEntry.ofText(
                            "", cell.text().replace('’', '\'').replace('–', '-').replaceAll("\\h+", " "))
                    .id();
        } catch (ScenarioFault notAnId) {
            throw cell.fault(cell.quoted() + " cannot be an id. Write at most 40 letters, digits and hyphens.");
        }
    }

    static String number(Cell cell) {
        if (cell.form() == Cell.Form.NUMBER) {
            return cell.text();
        }
        return TypedNumbers.number(cell.text())
                .orElseThrow(() -> cell.fault(cell.quoted()
                        + (TypedNumbers.mayBeThousands(cell.text())
                                ? " may have a decimal mark or a thousands mark. Write it with neither."
                                : " is not a number.")));
    }

    static ScenarioEntry yaml(Cell cell) {
        try {
            return cell.text().matches("(?s)[\\[{].*|.*\\n.*")
                    ? YamlReader.read("", cell.text()).unnumbered()
                    : ScenarioEntry.ofText("", cell.text());
        } catch (ScenarioFault broken) {
            throw cell.fault(cell.quoted() + " cannot be read. Check its brackets and commas.");
        }
    }

    private String hex(Cell cell) {
        Grid map = grid.orElseThrow(
                () -> new SheetFault("Hexes cannot be read while the map has a fault. Mend that first."));
        Optional<Hex> read = map.read(cell.text());
        List<Hex> candidates = SpreadsheetHexes.candidates(map, cell.text());
        if (candidates.size() > 1) {
            String doubt = cell.quoted() + " may be the hex " + Names.list(candidates, map::label, "or") + ".";
            if (cell.form() == Cell.Form.NUMBER || read.isEmpty()) {
                throw cell.fault(doubt + " Format the cell as text, and type it again.");
            } else if (!cell.text().endsWith("0")) {
                sheetImport.note(cell.place() + ": " + doubt + " It was taken as written.");
            }
        }
        Hex hex = candidates.size() == 1
                ? candidates.get(0)
                : read.orElseThrow(() ->
                        cell.fault(cell.quoted() + " is no hex of this map, which runs from " + map.extent() + "."));
        if (!map.contains(hex)) {
            throw cell.fault("the hex " + cell.text() + " is off the map, which runs from " + map.extent() + ".");
        }
        return map.label(hex);
    }

    private String type(Cell cell) {
        return Optional.ofNullable(types.get(Names.key(cell.text()))).orElseThrow(() -> {
            String suggestion = Names.suggestion(cell.text(), types.values()).toString();
            return cell.fault("there is no unit type " + cell.quoted() + "."
                    + (suggestion.isEmpty() ? " Add it to the unit types, here or in the editor." : suggestion));
        });
    }

    private static SheetFault expected(Cell cell, ScenarioKey key, String wanted) {
        return cell.fault(key.label() + " must be " + wanted + ", not " + cell.quoted() + ".");
    }
}
