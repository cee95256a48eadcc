package fieldpost.server.editor.imports;

import fieldpost.engine.map.Grid;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.ground.ImportedGround;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.SheetPlacement;
import fieldpost.server.Refusal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Where the author has put the sheet, as he typed it. */
record SheetForm(String centre, String columns, String rows, String hex, String contour, boolean noModern) {
    private static final int USUAL_SIDE = 40;

    /** Until he has chosen, it lies in the middle of the data, and is no bigger than that. */
    static SheetForm of(Map<String, String> fields, Extent data) {
        double high = (data.north() - data.south()) * 110_000 / SheetPlacement.USUAL_HEX;
        double wide = (data.east() - data.west())
                * 127_000
                * Math.cos(Math.toRadians(data.latitude()))
                / SheetPlacement.USUAL_HEX;
        var form = new SheetForm(
                fields.getOrDefault("centre", written(data.latitude(), data.longitude())),
                fields.getOrDefault("columns", side(wide)),
                fields.getOrDefault("rows", side(high)),
                fields.getOrDefault("hex", String.valueOf(SheetPlacement.USUAL_HEX)),
                fields.getOrDefault("contour", String.valueOf((int) ImportedGround.USUAL_CONTOUR)),
                fields.containsKey("no-modern"));
        return form.sheet()
                .flatMap(sheet -> sheet.grid()
                        .find(fields.getOrDefault("toward", ""))
                        .map(hex -> form.at(written(sheet.latitudeOf(hex.y()), sheet.longitudeOf(hex.x())))))
                .orElse(form);
    }

    private static String side(double hexes) {
        return String.valueOf(Math.max(1, Math.min(USUAL_SIDE, (int) hexes)));
    }

    static String written(double latitude, double longitude) {
        return String.format(Locale.ROOT, "%.5f, %.5f", latitude, longitude);
    }

    private SheetForm at(String other) {
        return new SheetForm(other, columns, rows, hex, contour, noModern);
    }

    /** Empty if it cannot be read. */
    Optional<SheetPlacement> sheet() {
        return ScenarioFault.ifSound(this::placement);
    }

    ImportedGround.Request request() {
        try {
            return new ImportedGround.Request(placement(), metres("Contour", contour), !noModern);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(fault.reason());
        }
    }

    private SheetPlacement placement() {
        return SheetPlacement.of(centre, hexes("Columns", columns), hexes("Rows", rows), metres("Hex", hex));
    }

    private static int hexes(String label, String typed) {
        return ScenarioEntry.ofText(label, typed).number(1, Grid.LONGEST_SIDE);
    }

    private static double metres(String label, String typed) {
        try {
            return Double.parseDouble(typed);
        } catch (NumberFormatException noNumber) {
            throw new ScenarioFault("\"%s\" must be a number of metres, not \"%.20s\".".formatted(label, typed));
        }
    }
}
