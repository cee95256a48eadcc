package fieldpost.server.editor.fields;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Edits a {@link ScenarioKey.Kind#BY_TURN} as rows of a turn and a number, whichever way the file writes it. */
final class ByTurnField {
    private static final ScenarioKey FROM =
            ScenarioKey.of("from", "From turn", ScenarioKey.Kind.NUMBER).needed();
    private static final ScenarioKey NUMBER =
            ScenarioKey.of("number", "In each turn", ScenarioKey.Kind.NUMBER).needed();
    private static final int LATEST = 999;

    private ByTurnField() {}

    /** A key may declare its own, with a word that can stand for a number. */
    private static ScenarioKey valueOf(ScenarioKey key) {
        return key.parts().isEmpty() ? NUMBER : key.parts().get(0);
    }

    static List<EditorFields.Row> rows(EditorFields fields, YamlPath path, ScenarioKey key) {
        List<EditorFields.Row> rows = new ArrayList<>();
        for (ScenarioEntry band : bands(fields.draft(), path)) {
            YamlPath row = path.then(rows.size());
            rows.add(new EditorFields.Row(
                    row,
                    List.of(
                            fields.offer(new EditorField(
                                    row.then(FROM.name()), FROM, EditorField.Input.NUMBER, band.name(), "")),
                            fields.offer(new EditorField(
                                    row.then(NUMBER.name()),
                                    valueOf(key),
                                    EditorField.Input.NUMBER,
                                    band.value(),
                                    "")))));
        }
        return rows;
    }

    static ScenarioDraft fill(ScenarioDraft draft, EditorFields.Listing listing, EditorField field, String typed) {
        List<ScenarioEntry> bands = bands(draft, listing.path());
        int place = Integer.parseInt(field.path().parent().last());
        String number;
        try {
            number = field.key().choices().contains(Names.key(typed))
                    ? Names.key(typed)
                    : String.valueOf(
                            ScenarioEntry.ofText(field.key().label(), typed).number(0, LATEST));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(fault.reason());
        }
        ScenarioEntry old = bands.remove(place);
        ScenarioEntry band = field.key().equals(FROM)
                ? ScenarioEntry.ofText(number, old.value())
                : ScenarioEntry.ofText(old.name(), number);
        if (bands.stream().anyMatch(other -> other.name().equals(band.name()))) {
            throw Refusal.faulty("Another row begins in turn " + band.name() + ".");
        }
        bands.add(place, band);
        return with(draft, listing, bands);
    }

    static ScenarioDraft add(ScenarioDraft draft, EditorFields.Listing listing) {
        List<ScenarioEntry> bands = bands(draft, listing.path());
        int last = bands.stream()
                .mapToInt(band -> ScenarioFault.ifSound(() -> band.key().number(0, LATEST))
                        .orElse(0))
                .max()
                .orElse(0);
        bands.add(ScenarioEntry.ofText(
                String.valueOf(last + 1),
                last == 0
                        ? "1"
                        : valueOf(listing.key()).choices().stream().findFirst().orElse("0")));
        return with(draft, listing, bands);
    }

    static ScenarioDraft remove(ScenarioDraft draft, EditorFields.Listing listing, YamlPath row) {
        List<ScenarioEntry> bands = bands(draft, listing.path());
        bands.remove(Integer.parseInt(row.last()));
        return with(draft, listing, bands);
    }

    private static ScenarioDraft with(ScenarioDraft draft, EditorFields.Listing listing, List<ScenarioEntry> bands) {
        return bands.isEmpty()
                ? draft.without(listing.path())
                : draft.with(listing.path(), ScenarioEntry.ofKeys("", bands));
    }

    /** Each under its first turn. */
    private static List<ScenarioEntry> bands(ScenarioDraft draft, YamlPath path) {
        List<ScenarioEntry> bands = new ArrayList<>();
        draft.at(path).ifPresent(entry -> {
            if (entry.shape() == ScenarioEntry.Shape.LIST) {
                entry.children()
                        .forEach(item ->
                                bands.add(ScenarioEntry.ofText(String.valueOf(bands.size() + 1), item.value())));
                bands.add(ScenarioEntry.ofText(String.valueOf(bands.size() + 1), "0"));
            } else if (!entry.value().isBlank()) {
                bands.add(ScenarioEntry.ofText("1", entry.value()));
            } else {
                bands.addAll(entry.children());
            }
        });
        return bands;
    }
}
