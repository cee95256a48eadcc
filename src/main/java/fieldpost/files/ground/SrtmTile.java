package fieldpost.files.ground;

import fieldpost.files.Zip;
import fieldpost.files.ground.source.GroundFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A square degree of heights, in rows from the north. It is named for its south-western corner, and shares its edges. */
final class SrtmTile {
    private static final Pattern NAME = Pattern.compile("(?i)[NS][0-9]{2}[EW][0-9]{3}");
    private static final int COARSE = 1_201;
    private static final int FINE = 3_601;

    /** A void is written as -32768, and no ground lies below this. */
    private static final int DEEPEST = -12_000;

    private final ShortBuffer samples;
    private final int side;

    private SrtmTile(ShortBuffer samples, int side) {
        this.samples = samples;
        this.side = side;
    }

    static SrtmTile read(GroundFile file, InputStream content) throws IOException {
        byte[] bytes = content.readNBytes(2 * FINE * FINE + 1);
        for (int side : new int[] {COARSE, FINE}) {
            if (bytes.length == 2 * side * side) {
                return new SrtmTile(ByteBuffer.wrap(bytes).asShortBuffer(), side);
            }
        }
        throw file.fault("is cut off, or no SRTM tile: one has 2,884,802 or 25,934,402 bytes. Download it again.");
    }

    static Optional<String> nameIn(String path) {
        Matcher name = NAME.matcher(Zip.fileName(path));
        return name.find() ? Optional.of(name.group().toUpperCase(Locale.ROOT)) : Optional.empty();
    }

    static String nameAt(double latitude, double longitude) {
        int south = (int) Math.floor(latitude);
        int west = (int) Math.floor(longitude);
        return String.format(
                Locale.ROOT,
                "%s%02d%s%03d",
                south < 0 ? "S" : "N",
                Math.abs(south),
                west < 0 ? "W" : "E",
                Math.abs(west));
    }

    /** Between the four samples around a point. Empty only deep inside a void. */
    OptionalDouble metresAt(double latitude, double longitude) {
        double across = (longitude - Math.floor(longitude)) * (side - 1);
        double down = (Math.floor(latitude) + 1 - latitude) * (side - 1);
        int left = Math.min((int) across, side - 2);
        int top = Math.min((int) down, side - 2);
        double metres = 0;
        for (int column = left; column <= left + 1; column++) {
            for (int row = top; row <= top + 1; row++) {
                metres += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row)) * filled(column, row);
            }
        }
        return Double.isNaN(metres) ? OptionalDouble.empty() : OptionalDouble.of(metres);
    }

    /** A void takes the nearest sample in each of eight directions, each by its nearness, so that a slope runs on. */
    private double filled(int column, int row) {
        if (sample(column, row) > DEEPEST) {
            return sample(column, row);
        }
        double sum = 0;
        double weights = 0;
        for (int east = -1; east <= 1; east++) {
            for (int south = -1; south <= 1; south++) {
                for (int far = 1; far < side / 8 && (east != 0 || south != 0); far++) {
                    int metres = sample(column + east * far, row + south * far);
                    if (metres > DEEPEST) {
                        double weight = 1 / (far * Math.hypot(east, south));
                        sum += weight * metres;
                        weights += weight;
                        break;
                    }
                }
            }
        }
        return sum / weights;
    }

    private int sample(int column, int row) {
        return Math.min(column, row) < 0 || Math.max(column, row) >= side ? DEEPEST : samples.get(row * side + column);
    }
}
