package fieldpost.server.editor.backdrop;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.render.map.SheetEdges;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a scenario's file says under {@code map.backdrop}.
 *
 * @param pins none, if the picture is merely stretched over the sheet; else three or four
 * @param opacity in per cent, over the drawn ground
 * @param shown whether games keep it
 */
public record Backdrop(Grid grid, String picture, List<Pin> pins, int opacity, boolean shown) {
    private static final YamlPath TRAIL = YamlPath.of("map", "backdrop");
    private static final int USUAL_OPACITY = 70;
    private static final double PIXELS_A_HEX = 100;
    private static final double LONGEST_SIDE = 4_000;
    private static final int PAPER = 0xF3EEE0;

    /** Where a hex's centre is in the picture, in per cent of its width and of its height. */
    public record Pin(Hex hex, double across, double down) {
        public static double share(String typed) {
            String number = typed.strip().replace(',', '.');
            if (!number.matches("-?[0-9]{1,4}(\\.[0-9]{1,20})?")) {
                throw new ScenarioFault(
                        "A pin's place in the picture is two numbers of per cent, such as 12.5, not “%.20s”."
                                .formatted(typed));
            }
            return Double.parseDouble(number);
        }

        public static String written(double share) {
            return String.format(Locale.ROOT, "%.3f", share);
        }
    }

    /** Throws a {@link ScenarioFault} if the keys are wrong. */
    public static Optional<Backdrop> of(ScenarioDraft file) {
        return file.root().get("map").find("backdrop").map(entry -> {
            Grid grid = MapReader.grid(file.root().get("map"));
            entry.allowing("picture", "pins", "opacity", "shown");
            List<Pin> pins = entry.items("pins").stream()
                    .map(pin -> new Pin(
                            pin.allowing("hex", "across", "down").get("hex").hex(grid),
                            Pin.share(pin.get("across").text()),
                            Pin.share(pin.get("down").text())))
                    .toList();
            return new Backdrop(
                            grid,
                            entry.get("picture").text(),
                            List.of(),
                            entry.number("opacity", 0, 100, USUAL_OPACITY),
                            entry.flag("shown"))
                    .pinned(pins);
        });
    }

    /** The name of the picture, however unsound the rest may be; or nothing. */
    static String pictureOf(ScenarioDraft file) {
        return file.text(TRAIL.then("picture"));
    }

    /** Pins may be kept for a picture that comes after its file. */
    static ScenarioDraft naming(ScenarioDraft file, String picture, boolean keepPins) {
        return (keepPins ? file : file.without(TRAIL))
                .with(TRAIL.then("picture"), picture)
                .without(TRAIL.then("shown"));
    }

    public static ScenarioDraft removedFrom(ScenarioDraft file) {
        return file.without(TRAIL);
    }

    public ScenarioDraft writtenInto(ScenarioDraft file) {
        ScenarioDraft written = file.with(TRAIL.then("opacity"), Integer.toString(opacity))
                .with(TRAIL.then("shown"), shown ? "yes" : "")
                .without(TRAIL.then("pins"));
        for (Pin pin : pins) {
            written = written.plus(
                    TRAIL.then("pins"),
                    ScenarioEntry.ofKeys(
                            "",
                            List.of(
                                    ScenarioEntry.ofText("hex", grid.label(pin.hex())),
                                    ScenarioEntry.ofText("across", Pin.written(pin.across())),
                                    ScenarioEntry.ofText("down", Pin.written(pin.down())))));
        }
        return written;
    }

    public Backdrop pinned(List<Pin> others) {
        if (!others.isEmpty() && others.size() != 3 && others.size() != 4) {
            throw new ScenarioFault("Pin three hexes of a scan, or four of a photograph.");
        }
        var pinned = new Backdrop(grid, picture, others, opacity, shown);
        if (!pinned.perspective().isUpright()) {
            throw new ScenarioFault(
                    "These pins would mirror or fold the picture. Check that each is on the hex that it names, and the map's numbering.");
        }
        return pinned;
    }

    public Backdrop seen(int percent, boolean byPlayers) {
        return new Backdrop(grid, picture, pins, percent, byPlayers);
    }

    /** Slides the picture under the grid, by parts of a hex. */
    public Backdrop nudged(double east, double south) {
        if (pins.isEmpty()) {
            throw new ScenarioFault("Line the picture up first.");
        }
        return pinned(pins.stream()
                .map(pin -> pinAt(pin.hex(), grid.x(pin.hex()) - east, grid.y(pin.hex()) - south))
                .toList());
    }

    /** Under another grid. If that lacks a pinned hex, its own corners are pinned where they now lie. */
    public Backdrop on(Grid other) {
        List<Pin> moved = pins.stream()
                .map(pin -> new Pin(other.at(grid.column(pin.hex()), grid.row(pin.hex())), pin.across(), pin.down()))
                .toList();
        if (!moved.stream().allMatch(pin -> other.contains(pin.hex()))) {
            moved = cornersOf(other).stream()
                    .map(hex -> pinAt(hex, other.x(hex), other.y(hex)))
                    .toList();
        }
        return new Backdrop(other, picture, List.of(), opacity, shown).pinned(moved);
    }

    public static List<Hex> cornersOf(Grid grid) {
        return List.of(
                grid.at(1, 1),
                grid.at(grid.columns(), 1),
                grid.at(1, grid.rows()),
                grid.at(grid.columns(), grid.rows()));
    }

    /** The CSS transform that takes the picture to its place, where both it and the sheet are a square of side 1. */
    public String transform() {
        return perspective().inverse().css(perspective().of(0.5, 0.5));
    }

    /** The part of the picture that lies under the sheet, and no more. */
    Scan straightened(Scan scan) {
        BufferedImage source = scan.pixels();
        SheetEdges sheet = SheetEdges.of(grid);
        double scale = Math.min(PIXELS_A_HEX, LONGEST_SIDE / Math.max(sheet.width(), sheet.height()));
        var page = new BufferedImage(
                (int) (sheet.width() * scale), (int) (sheet.height() * scale), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) page.getRaster().getDataBuffer()).getData();
        int[] colours = ((DataBufferInt) source.getRaster().getDataBuffer()).getData();
        Perspective perspective = perspective();
        int width = page.getWidth();
        int height = page.getHeight();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        colourAt(perspective.of((x + 0.5) / width, (y + 0.5) / height), colours, source.getWidth());
            }
        }
        return Scan.of(page);
    }

    /** Blended from the four nearest pixels. */
    private static int colourAt(PicturePoint spot, int[] colours, int width) {
        if (spot.x() < 0 || spot.x() > 1 || spot.y() < 0 || spot.y() > 1) {
            return PAPER;
        }
        int height = colours.length / width;
        double x = Math.max(0, spot.x() * width - 0.5);
        double y = Math.max(0, spot.y() * height - 0.5);
        int left = (int) x;
        int right = Math.min(left + 1, width - 1);
        int upper = ((int) y) * width;
        int lower = Math.min((int) y + 1, height - 1) * width;
        return blend(
                blend(colours[upper + left], colours[upper + right], x - left),
                blend(colours[lower + left], colours[lower + right], x - left),
                y - (int) y);
    }

    private static int blend(int one, int other, double share) {
        int weight = (int) (share * 256);
        int redAndBlue = ((one & 0xFF00FF) * (256 - weight) + (other & 0xFF00FF) * weight) >>> 8;
        int green = ((one & 0xFF00) * (256 - weight) + (other & 0xFF00) * weight) >>> 8;
        return (redAndBlue & 0xFF00FF) | (green & 0xFF00);
    }

    private Pin pinAt(Hex hex, double x, double y) {
        PicturePoint onSheet = onSheet(SheetEdges.of(grid), x, y);
        PicturePoint spot = perspective().of(onSheet.x(), onSheet.y());
        return new Pin(hex, 100 * spot.x(), 100 * spot.y());
    }

    /** From the sheet to the picture. */
    private Perspective perspective() {
        if (pins.isEmpty()) {
            return Perspective.NONE;
        }
        SheetEdges sheet = SheetEdges.of(grid);
        return Perspective.taking(
                        pins.stream()
                                .map(pin -> onSheet(sheet, grid.x(pin.hex()), grid.y(pin.hex())))
                                .toList(),
                        pins.stream()
                                .map(pin -> new PicturePoint(pin.across() / 100, pin.down() / 100))
                                .toList())
                .orElseThrow(() -> new ScenarioFault(
                        "Three of the pins lie in a line. Choose hexes near different corners of the map."));
    }

    private static PicturePoint onSheet(SheetEdges sheet, double x, double y) {
        return new PicturePoint((x - sheet.left()) / sheet.width(), (y - sheet.top()) / sheet.height());
    }
}
