package fieldpost.render;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.fog.Mark;
import fieldpost.map.Grid;
import fieldpost.render.drawing.Clearance;
import fieldpost.render.drawing.Ink;
import fieldpost.render.drawing.Svg;
import java.util.LinkedHashMap;
import java.util.List;

/** A mark in its side's ink. The reader's own stand out, and his neighbours' recede. */
record Pencilled(Mark mark, Ink ink, boolean own) {
    static void draw(Grid grid, List<Pencilled> marks, Svg svg, Clearance clearance, Stencils stencils) {
        List<Pencilled> distinct = marks.stream()
                .filter(pencilled -> !pencilled.mark.area().isEmpty()
                        || pencilled.mark.path().size() > 1)
                .sorted(comparingDouble(pencilled -> -pencilled.opacity()))
                .collect(groupingBy(Pencilled::shape, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(Pencilled::merged)
                .toList();
        distinct.stream()
                .sorted(comparingDouble(Pencilled::opacity).thenComparing(pencilled -> pencilled.mark.kind()))
                .forEach(pencilled -> svg.faded(
                        pencilled.opacity(),
                        () -> stencils.draw(
                                svg,
                                pencilled,
                                stencil -> new Marks(grid, stencil, pencilled.ink, clearance).draw(pencilled.mark))));
        distinct.forEach(pencilled -> svg.faded(
                pencilled.own ? 1 : 0.7, () -> new Marks(grid, svg, pencilled.ink, clearance).label(pencilled.mark)));
    }

    private List<Object> shape() {
        return List.of(ink, mark.kind(), mark.area(), mark.path());
    }

    /** Plans often share a zone or an objective. It is drawn once, under the name of the foremost. */
    private static Pencilled merged(List<Pencilled> same) {
        Pencilled first = same.get(0);
        Mark mark = first.mark;
        long others = same.stream()
                        .map(pencilled -> pencilled.mark.label())
                        .distinct()
                        .count()
                - 1;
        String label = others == 0 ? mark.label() : mark.label() + " +" + others;
        return new Pencilled(
                new Mark(mark.kind(), mark.formation(), label, mark.path(), mark.area(), mark.pending()),
                first.ink,
                first.own);
    }

    private double opacity() {
        return (own ? 0.9 : 0.45) * (mark.pending() || mark.kind() == Mark.Kind.WAY_BACK ? 0.7 : 1);
    }
}
