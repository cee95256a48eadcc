package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Edits a {@link Key.Kind#BY_TURN} as rows of a turn and a number, whichever way the file writes it. */
final class ByTurn {
    private static final Key FROM = Key.of("from", "From turn", Key.Kind.NUMBER).needed();
    private static final Key NUMBER =
            Key.of("number", "In each turn", Key.Kind.NUMBER).needed();
    private static final int LATEST = 999;

    private ByTurn() {}

    static List<Blanks.Row> rows(Blanks blanks, Trail trail) {
        List<Blanks.Row> rows = new ArrayList<>();
        for (Entry band : bands(blanks.manuscript(), trail)) {
            Trail row = trail.then(rows.size());
            rows.add(new Blanks.Row(
                    row,
                    List.of(
                            blanks.offer(new Blank(row.then(FROM.name()), FROM, Blank.Input.NUMBER, band.name(), "")),
                            blanks.offer(new Blank(
                                    row.then(NUMBER.name()), NUMBER, Blank.Input.NUMBER, band.value(), "")))));
        }
        return rows;
    }

    static Manuscript fill(Manuscript manuscript, Blanks.Listing listing, Blank blank, String typed) {
        List<Entry> bands = bands(manuscript, listing.trail());
        int place = Integer.parseInt(blank.trail().parent().last());
        String number;
        try {
            number = String.valueOf(Entry.ofText(blank.key().label(), typed).number(0, LATEST));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(fault.reason());
        }
        Entry old = bands.remove(place);
        Entry band = blank.key().equals(FROM) ? Entry.ofText(number, old.value()) : Entry.ofText(old.name(), number);
        if (bands.stream().anyMatch(other -> other.name().equals(band.name()))) {
            throw Refusal.faulty("Another row begins in turn " + band.name() + ".");
        }
        bands.add(place, band);
        return with(manuscript, listing, bands);
    }

    static Manuscript add(Manuscript manuscript, Blanks.Listing listing) {
        List<Entry> bands = bands(manuscript, listing.trail());
        int last = bands.stream()
                .mapToInt(band ->
                        Leniently.read(() -> band.key().number(0, LATEST)).orElse(0))
                .max()
                .orElse(0);
        bands.add(Entry.ofText(String.valueOf(last + 1), last == 0 ? "1" : "0"));
        return with(manuscript, listing, bands);
    }

    static Manuscript remove(Manuscript manuscript, Blanks.Listing listing, Trail row) {
        List<Entry> bands = bands(manuscript, listing.trail());
        bands.remove(Integer.parseInt(row.last()));
        return with(manuscript, listing, bands);
    }

    private static Manuscript with(Manuscript manuscript, Blanks.Listing listing, List<Entry> bands) {
        return bands.isEmpty()
                ? manuscript.without(listing.trail())
                : manuscript.with(listing.trail(), Entry.ofKeys("", bands));
    }

    /** Each under its first turn. */
    private static List<Entry> bands(Manuscript manuscript, Trail trail) {
        List<Entry> bands = new ArrayList<>();
        manuscript.at(trail).ifPresent(entry -> {
            if (entry.shape() == Entry.Shape.LIST) {
                entry.children()
                        .forEach(item -> bands.add(Entry.ofText(String.valueOf(bands.size() + 1), item.value())));
                bands.add(Entry.ofText(String.valueOf(bands.size() + 1), "0"));
            } else if (!entry.value().isBlank()) {
                bands.add(Entry.ofText("1", entry.value()));
            } else {
                bands.addAll(entry.children());
            }
        });
        return bands;
    }
}
