package fieldpost.web.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import fieldpost.backdrop.Backdrop;
import fieldpost.backdrop.Scans;
import fieldpost.cartography.MapDraft;
import fieldpost.cartography.Redrawn;
import fieldpost.cartography.Regridding;
import fieldpost.engine.Entry;
import fieldpost.engine.NumberingReader;
import fieldpost.engine.ScenarioFault;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.map.Grid;
import fieldpost.map.Terrain;
import fieldpost.orders.Names;
import fieldpost.render.EditorOverlay;
import fieldpost.render.MapSheet;
import fieldpost.web.Refusals;
import java.util.ArrayList;
import java.util.Base64;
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
final class MapTab {
    private static final List<Swatch> PALETTE =
            Stream.of(Terrain.values()).map(Swatch::of).toList();

    private final Library library;
    private final EditorFrame frame;
    private final Scans scans;

    record Swatch(String name, String picture) {
        static Swatch of(Terrain terrain) {
            return new Swatch(
                    Names.of(terrain),
                    "data:image/svg+xml;base64,"
                            + Base64.getEncoder()
                                    .encodeToString(
                                            EditorOverlay.swatch(terrain).getBytes(UTF_8)));
        }
    }

    record PinRow(String hex, String across, String down) {}

    MapTab(Library library, EditorFrame frame, Scans scans) {
        this.library = library;
        this.frame = frame;
        this.scans = scans;
    }

    ModelAndView page(Authorship authorship) {
        return page(authorship, library.read(authorship));
    }

    private ModelAndView page(Authorship authorship, StoredScenario work) {
        ModelAndView page = frame.page("map", authorship, work).addObject("typed", Map.of());
        try {
            MapDraft draft = MapDraft.of(work.manuscript());
            Map<String, String> numbering = new HashMap<>();
            work.manuscript()
                    .under(Regridding.NUMBERING)
                    .forEach(key -> numbering.put(
                            Names.key(key.name()),
                            key.children().isEmpty()
                                    ? key.value()
                                    : key.children().stream().map(Entry::value).collect(joining(" "))));
            if (draft.grid().numbering().hasLetters()) {
                numbering.put("letters", draft.grid().numbering().columns().lettered() ? "columns" : "rows");
            }
            addBackdrop(page, authorship, draft);
            return page.addObject("ground", draft.map())
                    .addObject("picture", MapSheet.of(draft.map()).bare())
                    .addObject("signature", signatureOf(draft.grid()))
                    .addObject("palette", PALETTE)
                    .addObject("numberingKeys", NumberingReader.KEYS)
                    .addObject("numbering", numbering);
        } catch (ScenarioFault fault) {
            return page.addObject("unreadable", fault.getMessage());
        }
    }

    private void addBackdrop(ModelAndView page, Authorship authorship, MapDraft draft) {
        try {
            Backdrop.of(draft.file()).ifPresent(backdrop -> {
                if (scans.has(authorship, backdrop.picture())) {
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
    ModelAndView edit(Authorship authorship, Map<String, String> form, String words, Function<MapDraft, Redrawn> edit) {
        List<String> notes = new ArrayList<>();
        try {
            StoredScenario work = library.revise(authorship, OptionalInt.empty(), words, file -> {
                try {
                    MapDraft draft = MapDraft.of(file);
                    requireGrid(draft.grid(), form);
                    Redrawn redrawn = edit.apply(draft);
                    MapDraft.of(redrawn.file());
                    notes.addAll(redrawn.notes());
                    return redrawn.file();
                } catch (ScenarioFault fault) {
                    throw refusalOf(fault);
                }
            });
            return page(authorship, work).addObject("news", notes.isEmpty() ? null : String.join(" ", notes));
        } catch (Refusal refusal) {
            return Refusals.shownOn(page(authorship), refusal).addObject("typed", form);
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

    static Entry field(Map<String, String> form, String name) {
        return Entry.ofText(name, form.getOrDefault(name, ""));
    }

    private static String signatureOf(Grid grid) {
        return Integer.toHexString(grid.toString().hashCode());
    }
}
