package fieldpost.files.ground.osm;

import fieldpost.engine.orders.Names;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What a file covers: the bounds that it states, or else what its nodes span. */
final class Coverage {
    /** A file with fewer nodes was drawn by hand, and where it has nothing the ground is open. */
    private static final int SURVEYED = 1_000;

    private final GroundFile file;
    private final Envelope spanned = new Envelope();
    private @Nullable Extent stated;
    private long nodes;

    Coverage(GroundFile file) {
        this.file = file;
    }

    void state(Extent bounds) {
        stated = stated == null ? bounds : stated.plus(bounds);
    }

    void add(double latitude, double longitude) {
        spanned.expandToInclude(longitude, latitude);
        nodes++;
    }

    /** Whether it is known before any node has been read. */
    boolean isKnownEarly() {
        return stated != null && nodes == 0;
    }

    boolean isSurveyed() {
        return nodes >= SURVEYED;
    }

    Extent extent() {
        if (stated != null) {
            return stated;
        } else if (nodes == 0) {
            throw file.fault("holds no map data. Download it again, and see that it includes the nodes.");
        }
        return new Extent(spanned.getMinY(), spanned.getMinX(), spanned.getMaxY(), spanned.getMaxX());
    }

    /** Each hex must reach into the data. */
    void require(SheetPlacement sheet) {
        Extent data = extent();
        Extent centres = sheet.extent(0);
        double tall = sheet.extent(0.5).north() - centres.north();
        double wide = sheet.extent(0.5).east() - centres.east();
        List<String> beyond = centres.sidesBeyond(
                new Extent(data.south() - tall, data.west() - wide, data.north() + tall, data.east() + wide));
        String both = "It has " + data.inWords() + ", and the sheet needs " + centres.inWords() + ".";
        if (!sheet.extent(0.5).overlaps(data)) {
            throw file.fault("does not cover the sheet, but another place. " + both);
        } else if (!beyond.isEmpty() && (stated != null || isSurveyed())) {
            throw file.fault("does not cover the " + Names.list(beyond, "and") + " of the sheet. " + both);
        }
    }
}
