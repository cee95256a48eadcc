package fieldpost.server.editor.map;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.NumberingReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.render.map.MapKey;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.editor.backdrop.Backdrop;
import fieldpost.server.editor.backdrop.ScanRepository;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.web.RefusalAdvice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.ModelAndView;

/** The page on which a map is drawn, and the way by which each of its edits is made. */
@Component
record MapTab(ScenarioLibraryService library, EditorFrame frame, ScanRepository scans) {

    record PinRow(String hex, String across, String down) {}

    ModelAndView page(ScenarioAccess access) {
        return page(access, library.read(access));
    }

    private ModelAndView page(ScenarioAccess access, StoredScenario work) {
        ModelAndView page = frame.page("map", access, work).addObject("typed", Map.of());
        try {
            MapDraft draft = MapDraft.of(work.draft());
            Map<String, String> numbering = new HashMap<>();
            work.draft()
                    .under(Regridding.NUMBERING)
                    .forEach(key -> numbering.put(
                            Names.key(key.name()),
                            key.children().isEmpty()
                                    ? key.value()
                                    : key.children().stream()
                                            .map(ScenarioEntry::value)
                                            .collect(joining(" "))));
            if (draft.grid().numbering().hasLetters()) {
                numbering.put("letters", draft.grid().numbering().columns().lettered() ? "columns" : "rows");
            }
            addBackdrop(page, access, draft);
            return page.addObject("ground", draft.map())
                    .addObject("picture", MapSheet.of(draft.map()).bare())
                    .addObject("signature", signatureOf(draft.grid()))
                    .addObject(
                            "palette",
                            draft.file().kinds().terrain().stream()
                                    .map(MapKey::of)
                                    .toList())
                    .addObject(
                            "hexsideKinds",
                            draft.file().kinds().hexsides().stream()
                                    .map(MapKey::of)
                                    .toList())
                    .addObject("numberingKeys", NumberingReader.KEYS)
                    .addObject("numbering", numbering);
        } catch (ScenarioFault fault) {
            return page.addObject("unreadable", fault.getMessage());
        }
    }

    private void addBackdrop(ModelAndView page, ScenarioAccess access, MapDraft draft) {
        try {
            Backdrop.of(draft.file()).ifPresent(backdrop -> {
                if (scans.has(access, backdrop.picture())) {
                    page.addObject("backdrop", backdrop).addObject("pins", pinsOf(backdrop));
                } else {
                    page.addObject(
                            "backdropFault",
                            "The file names a picture that did not come with it. Upload that here, and it keeps its pins.");
                }
            });
        } catch (ScenarioFault fault) {
            page.addObject("backdropFault", fault.getMessage());
        }
    }

    /** Those that are set, and then the map's corners as a suggestion. */
    private static List<PinRow> pinsOf(Backdrop backdrop) {
        Grid grid = backdrop.grid();
        return Stream.concat(
                        backdrop.pins().stream()
                                .map(pin -> new PinRow(
                                        grid.label(pin.hex()),
                                        Backdrop.Pin.written(pin.across()),
                                        Backdrop.Pin.written(pin.down()))),
                        Backdrop.cornersOf(grid).stream()
                                .skip(backdrop.pins().size())
                                .map(hex -> new PinRow(grid.label(hex), "", "")))
                .toList();
    }

    /**
     * Makes one edit and answers with the page. Strokes from two windows mix well, so a page is stale only if its
     * labels are: the form says under {@code grid} which it knew.
     */
    ModelAndView edit(
            ScenarioAccess access, Map<String, String> form, String words, Function<MapDraft, MapEditResult> edit) {
        List<String> notes = new ArrayList<>();
        try {
            StoredScenario work = library.revise(access, OptionalInt.empty(), words, file -> {
                try {
                    MapDraft draft = MapDraft.of(file);
                    requireGrid(draft.grid(), form);
                    MapEditResult redrawn = edit.apply(draft);
                    MapDraft.of(redrawn.file());
                    notes.addAll(redrawn.notes());
                    return redrawn.file();
                } catch (ScenarioFault fault) {
                    throw refusalOf(fault);
                }
            });
            return page(access, work).addObject("news", notes.isEmpty() ? null : String.join(" ", notes));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(access), refusal).addObject("typed", form);
        }
    }

    private static void requireGrid(Grid grid, Map<String, String> form) {
        if (!form.getOrDefault("grid", signatureOf(grid)).equals(signatureOf(grid))) {
            throw new Refusal(
                    Refusal.Kind.REVISED,
                    "The map's size or numbering was changed in another window, so this edit was not made.");
        }
    }

    /** What was typed into a form has no line of the file. */
    static Refusal refusalOf(ScenarioFault fault) {
        return Refusal.faulty(StringUtils.capitalize(fault.reason()));
    }

    static ScenarioEntry field(Map<String, String> form, String name) {
        return ScenarioEntry.ofText(name, form.getOrDefault(name, ""));
    }

    private static String signatureOf(Grid grid) {
        return Integer.toHexString(grid.toString().hashCode());
    }
}
