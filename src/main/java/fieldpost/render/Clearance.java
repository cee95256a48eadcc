package fieldpost.render;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;

/** Remembers what is on the sheet already, so that each new label can go where it hides least. */
final class Clearance {
    private final Box sheet;
    private final List<Box> taken = new ArrayList<>();

    Clearance(Box sheet) {
        this.sheet = sheet;
    }

    void take(Box box) {
        taken.add(box);
    }

    /** Takes the clearest of some spots, or the first of several as clear, and gives its centre. */
    Point find(Lettering words, List<Point> spots) {
        Box best = spots.stream()
                .map(spot -> words.boxAt(spot).keptWithin(sheet))
                .min(comparingDouble(
                        box -> taken.stream().mapToDouble(box::overlapWith).sum()))
                .orElseThrow();
        take(best);
        return best.centre();
    }
}
