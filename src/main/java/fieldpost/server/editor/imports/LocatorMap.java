package fieldpost.server.editor.imports;

import fieldpost.engine.orders.Names;
import fieldpost.files.ground.osm.Landmark;
import fieldpost.files.ground.osm.OsmSurvey;
import fieldpost.files.ground.source.Extent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A sketch of all that the data covers, with its chief places, on which the sheet is a frame. */
record LocatorMap(OsmSurvey survey) {
    private static final double LONGER_SIDE = 300;
    private static final double LETTER = 5.5;
    private static final double LINE = 16;

    record Frame(double x, double y, double width, double height) {
        boolean overlaps(Frame other) {
            return x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height;
        }
    }

    record Label(String name, double x, double y) {}

    record Choice(String name, String centre) {}

    public Frame whole() {
        return frameOf(survey.extent());
    }

    Frame frameOf(Extent part) {
        Extent data = survey.extent();
        double squeeze = Math.cos(Math.toRadians(data.latitude()));
        double scale = LONGER_SIDE
                / Math.max(1e-6, Math.max(data.north() - data.south(), (data.east() - data.west()) * squeeze));
        return new Frame(
                (part.west() - data.west()) * squeeze * scale,
                (data.north() - part.north()) * scale,
                (part.east() - part.west()) * squeeze * scale,
                (part.north() - part.south()) * scale);
    }

    /** The greatest that have room. */
    public List<Label> labels() {
        List<Frame> taken = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        for (Landmark landmark : survey.landmarks()) {
            Frame spot = frameOf(Extent.of(landmark.latitude(), landmark.longitude()));
            double width = (landmark.name().length() + 2) * LETTER;
            var room = new Frame(spot.x() - width / 2, spot.y() - LINE, width, LINE * 1.5);
            if (room.x() > -LETTER
                    && room.y() > 0
                    && room.x() + width < whole().width() + LETTER
                    && taken.stream().noneMatch(room::overlaps)) {
                taken.add(room);
                labels.add(new Label(landmark.name(), spot.x(), spot.y()));
            }
        }
        return labels;
    }

    public List<Choice> choices() {
        return survey.landmarks().stream()
                .sorted(Comparator.comparing(landmark -> Names.key(landmark.name())))
                .map(landmark ->
                        new Choice(landmark.name(), SheetForm.written(landmark.latitude(), landmark.longitude())))
                .toList();
    }
}
