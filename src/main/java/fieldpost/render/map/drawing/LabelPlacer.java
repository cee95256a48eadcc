package fieldpost.render.map.drawing;

import java.util.ArrayList;
import java.util.List;

/** Remembers what is on the sheet already, so that each new label can go where it hides least. */
public final class LabelPlacer {
    private final Box sheet;
    private final List<Box> taken = new ArrayList<>();

    public LabelPlacer(Box sheet) {
        this.sheet = sheet;
    }

    /** One that goes on from here by itself. */
    public LabelPlacer copy() {
        var copy = new LabelPlacer(sheet);
        copy.taken.addAll(taken);
        return copy;
    }

    public void take(Box box) {
        taken.add(box);
    }

    /** Takes the clearest of some spots, or the first of several as clear, and gives its centre. */
    public Point find(Lettering words, List<Point> spots) {
        Box room = words.boxAt(new Point(0, 0));
        Box best = room;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < spots.size() && least > 0; i++) {
            Box box = Box.around(spots.get(i), room.width(), room.height()).keptWithin(sheet);
            double hidden = hiddenBy(box);
            if (hidden < least) {
                best = box;
                least = hidden;
            }
        }
        take(best);
        return best.centre();
    }

    private double hiddenBy(Box box) {
        double area = 0;
        for (Box other : taken) {
            area += box.overlapWith(other);
        }
        return area;
    }
}
