package fieldpost.files.ground.source;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Where a sheet lies on the earth, with north up. Points on the sheet are those of {@link Hex#x} and {@link Hex#y}, in
 * which neighbours are 1 apart. A battlefield is small enough to be taken as flat.
 */
public final class SheetPlacement {
    public static final double USUAL_HEX = 114.3;
    private static final int LONGEST_METRES = 100_000;
    private static final double COLUMN = Math.sqrt(3) / 2;
    private static final double EARTH_RADIUS = 6_378_137;
    private static final double ECCENTRICITY_SQUARED = 0.00669438;
    private static final String DEGREES = "([-+]?[0-9]{1,3}(?:\\.[0-9]+)?)\\s*°?\\s*";
    private static final Pattern CENTRE = Pattern.compile("(?i)" + DEGREES + "([NS]?)[\\s,;/]+" + DEGREES + "([EW]?)");

    private final Grid grid;
    private final double hexMetres;
    private final double latitude;
    private final double longitude;
    private final Coordinate middle;
    private final double hexesPerDegreeNorth;
    private final double hexesPerDegreeEast;

    public SheetPlacement(double latitude, double longitude, int columns, int rows, double hexMetres) {
        if (Math.abs(latitude) > 85 || Math.abs(longitude) > 180) {
            throw new ScenarioFault(
                    "The centre's latitude must be from -85 to 85, and its longitude from -180 to 180.");
        } else if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Grid.LONGEST_SIDE) {
            throw new ScenarioFault("A sheet has from 1 to %s columns and rows, not %s by %s."
                    .formatted(Grid.LONGEST_SIDE, columns, rows));
        } else if (!(hexMetres >= 10 && hexMetres <= 5_000)) {
            throw new ScenarioFault("A hex must be from 10 to 5,000 metres.");
        } else if (Math.max(columns * COLUMN, rows) * hexMetres > LONGEST_METRES) {
            throw new ScenarioFault("A sheet may be 100 km long. Take fewer hexes, or smaller ones.");
        }
        this.grid = new Grid(columns, rows);
        this.hexMetres = hexMetres;
        this.latitude = latitude;
        this.longitude = longitude;
        this.middle = new Coordinate((columns + 1) / 2.0 * COLUMN, (rows + 1) / 2.0 + 0.25);
        double bulge = 1 - ECCENTRICITY_SQUARED * Math.pow(Math.sin(Math.toRadians(latitude)), 2);
        double hexesPerDegree = Math.toRadians(EARTH_RADIUS) / Math.sqrt(bulge) / hexMetres;
        this.hexesPerDegreeNorth = hexesPerDegree * (1 - ECCENTRICITY_SQUARED) / bulge;
        this.hexesPerDegreeEast = hexesPerDegree * Math.cos(Math.toRadians(latitude));
        if (extent(0).west() < -180 || extent(0).east() > 180) {
            throw new ScenarioFault("A sheet cannot cross the 180th meridian.");
        }
    }

    /** The centre is typed as maps give it: {@code 50.01,11.565}, or {@code 33.9 S, 70.6 W}. */
    public static SheetPlacement of(String centre, int columns, int rows, double hexMetres) {
        Matcher typed = CENTRE.matcher(centre.strip().replace('−', '-'));
        if (!typed.matches() || centre.matches("\\s*-?[0-9]+,[0-9]{4,}\\s*")) {
            throw new ScenarioFault(
                    "The centre is a latitude and a longitude in degrees, such as 49.55,4.93 or -33.9,-70.6, not \"%.60s\"."
                            .formatted(centre));
        }
        return new SheetPlacement(
                degrees(typed.group(1), typed.group(2)),
                degrees(typed.group(3), typed.group(4)),
                columns,
                rows,
                hexMetres);
    }

    private static double degrees(String number, String hemisphere) {
        double degrees = Double.parseDouble(number);
        return hemisphere.matches("[SWsw]") ? -Math.abs(degrees) : degrees;
    }

    public Grid grid() {
        return grid;
    }

    public double hexMetres() {
        return hexMetres;
    }

    public Coordinate pointAt(double north, double east) {
        return new Coordinate(
                middle.x + (east - longitude) * hexesPerDegreeEast,
                middle.y - (north - latitude) * hexesPerDegreeNorth);
    }

    public double latitudeOf(double y) {
        return latitude - (y - middle.y) / hexesPerDegreeNorth;
    }

    public double longitudeOf(double x) {
        return longitude + (x - middle.x) / hexesPerDegreeEast;
    }

    /** Around the centres of all hexes, with a margin of so many hexes. */
    public Envelope box(double margin) {
        var box = new Envelope(COLUMN, grid.columns() * COLUMN, 1, grid.rows() + (grid.columns() > 1 ? 0.5 : 0));
        box.expandBy(margin);
        return box;
    }

    /** The {@link #box} on the earth. */
    public Extent extent(double margin) {
        Envelope box = box(margin);
        return new Extent(
                latitudeOf(box.getMaxY()),
                longitudeOf(box.getMinX()),
                latitudeOf(box.getMinY()),
                longitudeOf(box.getMaxX()));
    }

    public static Coordinate centreOf(Hex hex) {
        return new Coordinate(hex.x(), hex.y());
    }

    /** It may lie off the sheet. */
    public static Hex hexAt(Coordinate point) {
        var near = new Hex((int) Math.round(point.x / COLUMN), (int) Math.round(point.y - 0.25));
        return Collections.min(
                near.within(1), comparingDouble(hex -> centreOf(hex).distance(point)));
    }
}
