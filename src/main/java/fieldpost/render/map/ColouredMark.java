package fieldpost.render.map;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A mark in its side's ink. The reader's own stand out, and his neighbours' recede. */
record ColouredMark(MapMark mark, SideColours ink, boolean own) {
    /** They are small, and there may be thousands, which would only crowd the plans out of a cache. */
    private static final Set<MapMark.Kind> OF_ONE_UNIT = EnumSet.of(
            MapMark.Kind.TRAIL,
            MapMark.Kind.ENEMY_MOVE,
            MapMark.Kind.OWN_FIRE,
            MapMark.Kind.ENEMY_FIRE,
            MapMark.Kind.LOSS);

    /** From the bottom up. What a commander types seldom changes more than one. */
    enum Depth {
        NEIGHBOURS,
        PENDING,
        OWN
    }

    /** Those that have something to show, with each shape once. */
    static List<ColouredMark> distinct(List<ColouredMark> marks) {
        return marks.stream()
                .filter(inked ->
                        !inked.mark.area().isEmpty() || inked.mark.path().size() > 1)
                .sorted(comparingDouble(inked -> -inked.opacity()))
                .collect(groupingBy(ColouredMark::shape, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(ColouredMark::merged)
                .toList();
    }

    static Svg draw(Grid grid, List<ColouredMark> marks, DrawingCache cache) {
        Svg svg = new Svg();
        marks.stream()
                .sorted(comparingDouble(ColouredMark::opacity).thenComparing(inked -> inked.mark.kind()))
                .forEach(inked -> {
                    if (OF_ONE_UNIT.contains(inked.mark.kind())) {
                        inked.place(grid, svg);
                    } else {
                        cache.draw(svg, inked.unnamed(), part -> inked.place(grid, part));
                    }
                });
        return svg;
    }

    /** A plan keeps its drawing while its name is typed. */
    private ColouredMark unnamed() {
        return new ColouredMark(
                new MapMark(mark.kind(), "", Words.NONE, mark.path(), mark.area(), mark.pending()), ink, own);
    }

    private void place(Grid grid, Svg svg) {
        svg.near(box(grid), () -> svg.faded(opacity(), () -> draw(grid, svg)));
    }

    private Box box(Grid grid) {
        return Box.around(grid, Stream.concat(mark.area().stream(), mark.path().stream()));
    }

    private void draw(Grid grid, Svg svg) {
        Runnable drawing = () -> new MarkDrawing(grid, svg, ink).draw(mark);
        switch (mark.kind()) {
            case SHELLING, AIR_STRIKE, SMOKE, LIGHT -> svg.played(mark.pending() ? "" : "shells", drawing);
            case TRAIL, ENEMY_MOVE -> svg.played("move", drawing);
            case OWN_FIRE, ENEMY_FIRE, ASSAULT -> svg.played("fire", drawing);
            case LOSS -> svg.played("loss", drawing);
            default -> drawing.run();
        }
    }

    boolean isLoss() {
        return mark.kind() == MapMark.Kind.LOSS;
    }

    Depth depth() {
        if (!own) {
            return Depth.NEIGHBOURS;
        }
        return isFaint() ? Depth.PENDING : Depth.OWN;
    }

    private boolean isFaint() {
        return mark.pending() || mark.kind() == MapMark.Kind.WAY_BACK;
    }

    void label(Svg svg, MarkLabel label, LabelPlacer clearance, DrawingCache cache) {
        if (label.hasWords()) {
            MarkLabel.Placed placed = cache.lettered(label).place(labelColour(), clearance);
            svg.faded(own ? 1 : 0.7, () -> cache.draw(svg, placed, placed::write));
        }
    }

    private String labelColour() {
        return switch (mark.kind()) {
            case ERROR -> MarkDrawing.FAULT;
            case WARNING -> MarkDrawing.CAUTION;
            case BARRED -> SideColours.BLACK;
            default -> ink.dark;
        };
    }

    private List<Object> shape() {
        return List.of(ink, mark.kind(), mark.area(), mark.path());
    }

    /** Plans often share a zone or an objective. It is drawn once, under the name of the foremost. */
    private static ColouredMark merged(List<ColouredMark> same) {
        ColouredMark first = same.get(0);
        MapMark mark = first.mark;
        long others = same.stream().map(inked -> inked.mark.label()).distinct().count() - 1;
        Words label = others == 0 ? mark.label() : Words.of(Paragraph.of(mark.label(), Words.verbatim("+" + others)));
        return new ColouredMark(
                new MapMark(mark.kind(), mark.formation(), label, mark.path(), mark.area(), mark.pending()),
                first.ink,
                first.own);
    }

    private double opacity() {
        return (own ? 0.9 : 0.45) * (isFaint() ? 0.7 : 1);
    }
}
