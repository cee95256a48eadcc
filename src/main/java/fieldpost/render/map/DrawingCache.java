package fieldpost.render.map;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.render.map.drawing.Svg;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The counters, marks and labels lately drawn on one sheet. From one live check to the next, nearly all are the same. */
final class DrawingCache {
    private static final int KEPT = 500;
    private static final int KEPT_LAYERS = 32;

    private final Cache<Record, Svg> drawn =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();

    private final Cache<CounterLayer.Forces, CounterLayer> counters = Caffeine.newBuilder()
            .maximumSize(KEPT_LAYERS)
            .softValues()
            .executor(Runnable::run)
            .build();

    private final Cache<MarkLabel, MarkLabel.Lettered> labels =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();

    MarkLabel.Lettered lettered(MarkLabel label) {
        return labels.get(label, MarkLabel::lettered);
    }

    CounterLayer counters(CounterLayer.Forces forces, Supplier<CounterLayer> drawing) {
        return counters.get(forces, unknown -> drawing.get());
    }

    /** The drawing must depend on nothing but its subject and the sheet's map. */
    void draw(Svg svg, Record subject, Consumer<Svg> drawing) {
        svg.add(drawn.get(subject, unknown -> {
            Svg part = new Svg();
            drawing.accept(part);
            return part;
        }));
    }
}
