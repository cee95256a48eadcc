package fieldpost.files.ground.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A part of the earth between two parallels and two meridians, in degrees. */
public record Extent(double south, double west, double north, double east) {
    public static Extent of(double latitude, double longitude) {
        return new Extent(latitude, longitude, latitude, longitude);
    }

    public Extent plus(Extent other) {
        return new Extent(
                Math.min(south, other.south),
                Math.min(west, other.west),
                Math.max(north, other.north),
                Math.max(east, other.east));
    }

    public boolean overlaps(Extent other) {
        return south <= other.north && other.south <= north && west <= other.east && other.west <= east;
    }

    /** The points of the compass at which it juts out of another. */
    public List<String> sidesBeyond(Extent other) {
        List<String> sides = new ArrayList<>();
        if (north > other.north) {
            sides.add("north");
        }
        if (south < other.south) {
            sides.add("south");
        }
        if (east > other.east) {
            sides.add("east");
        }
        if (west < other.west) {
            sides.add("west");
        }
        return sides;
    }

    public double latitude() {
        return (south + north) / 2;
    }

    public double longitude() {
        return (west + east) / 2;
    }

    public String inWords() {
        return String.format(Locale.ROOT, "latitude %.4f to %.4f and longitude %.4f to %.4f", south, north, west, east);
    }
}
