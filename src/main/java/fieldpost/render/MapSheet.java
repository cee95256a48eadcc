package fieldpost.render;

import fieldpost.engine.Truth;
import fieldpost.fog.Heading;
import fieldpost.fog.Mark;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.Survey;
import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Place;
import fieldpost.render.drawing.Box;
import fieldpost.render.drawing.Clearance;
import fieldpost.render.drawing.Ink;
import fieldpost.render.drawing.Svg;
import fieldpost.render.ground.Topography;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;

/** One map's sheet, on which a side's knowledge or the truth is drawn. It is safe to share between threads. */
public final class MapSheet {
    private static final Map<HexMap, SoftReference<MapSheet>> DRAWN = new WeakHashMap<>();

    private final Topography ground;
    private final Rasteriser rasteriser;
    private final Grid grid;
    private final List<Place> places;
    private final DrawingCache cache = new DrawingCache();

    private MapSheet(HexMap map) {
        this.ground = new Topography(map);
        this.rasteriser = new Rasteriser(ground);
        this.grid = map.grid();
        this.places = List.copyOf(map.places());
    }

    /** The ground takes longest to draw, so a map's sheet is kept while there is memory for it. */
    public static synchronized MapSheet of(HexMap map) {
        SoftReference<MapSheet> kept = DRAWN.get(map);
        MapSheet sheet = kept == null ? null : kept.get();
        if (sheet == null) {
            sheet = new MapSheet(map);
            DRAWN.put(map, new SoftReference<>(sheet));
        }
        return sheet;
    }

    /** The bare ground as SVG, without names. Both sides know it. */
    public String ground() {
        return ground.svg().document(ground.bounds());
    }

    /** The bare ground, with a query on some hexes. */
    public String groundQuerying(Area hexes) {
        return ground.svg().under(Shading.queries(grid, hexes)).document(ground.bounds());
    }

    /** The same, seen through a picture of the whole sheet. It is embedded, since an image may load no other. */
    public String ground(byte[] jpeg, double opacity) {
        Svg backdrop = new Svg();
        backdrop.faded(opacity, () -> backdrop.image(jpeg, ground.bounds()));
        return ground.svg().under(backdrop).document(ground.bounds());
    }

    /** With its names, and nobody on it. */
    public Picture bare() {
        return picture(List.of(), List.of(), List.of());
    }

    /** What can be seen from a hex, as SVG to lay over the ground. */
    public String shading(Hex eye, Area seen) {
        return Shading.of(grid, eye, seen).document(ground.bounds());
    }

    /** A unit's reach, range and exposure, as SVG to lay over the ground. */
    public String shading(Survey survey) {
        return Shading.of(grid, survey).document(ground.bounds());
    }

    /** What a side knows, with one seat's formation to the fore. */
    public Picture showing(Report report, String seat) {
        return showing(report, report.units(), report.marks(), seat);
    }

    /** The same with other marks. */
    public Picture showing(Report report, List<Mark> marks, String seat) {
        return showing(report, report.units(), marks, seat);
    }

    /** The same as it would stand after some orders. */
    public Picture showing(Report report, Preview preview, String seat) {
        return showing(report, preview.units(), preview.marks(), seat);
    }

    private Picture showing(Report report, List<OwnUnit> units, List<Mark> marks, String seat) {
        Heading heading = report.heading();
        Ink ink = Ink.ofSide(heading.sideNumber());
        Predicate<String> his = commandedFrom(seat, heading);
        List<Counter> counters = new ArrayList<>();
        units.forEach(unit ->
                counters.add(Counter.of(unit, new Counter.Livery(ink, false, his.test(unit.formation())))));
        report.contacts().forEach(contact -> counters.add(Counter.of(contact, ink.enemy(), heading)));
        List<InkedMark> inked = marks.stream()
                .map(mark -> new InkedMark(mark, ink, mark.formation().isEmpty() || his.test(mark.formation())))
                .toList();
        return picture(counters, inked, Focus.of(places, report, marks, his));
    }

    /** A turn of a rehearsal. His own units give way to their clouds, if there are any yet. */
    public Picture showing(Report report, Preview preview, String seat, RehearsalOverlay rehearsed) {
        Heading heading = report.heading();
        Ink ink = Ink.ofSide(heading.sideNumber());
        Predicate<String> his = commandedFrom(seat, heading);
        List<Counter> counters = new ArrayList<>();
        preview.units().stream()
                .filter(unit -> rehearsed.clouds().isEmpty() || !his.test(unit.formation()))
                .forEach(unit ->
                        counters.add(Counter.of(unit, new Counter.Livery(ink, false, his.test(unit.formation())))));
        rehearsed.enemies().forEach(contact -> counters.add(Counter.of(contact, ink.enemy(), heading)));
        List<InkedMark> marks = new ArrayList<>();
        preview.marks().stream()
                .filter(mark -> his.test(mark.formation()))
                .forEach(mark -> marks.add(new InkedMark(mark, ink, false)));
        rehearsed.thrusts().forEach(mark -> marks.add(new InkedMark(mark, ink.enemy(), true)));
        Svg svg = new Svg();
        Cloud.shade(svg, grid, Ink.RED.dark, rehearsed.enemyShares());
        rehearsed
                .clouds()
                .forEach(cloud ->
                        svg.clouded(cloud.name(), () -> Cloud.shade(svg, grid, cloud.colour(), cloud.shares())));
        List<Hex> focus = new ArrayList<>(Focus.of(places, report, preview.marks(), his));
        focus.addAll(rehearsed.extent());
        Picture picture = picture(svg, counters, marks, focus);
        Cloud.tag(svg, grid, rehearsed.clouds());
        return picture;
    }

    private static Predicate<String> commandedFrom(String seat, Heading heading) {
        return formation -> seat.equals(heading.side()) || seat.equals(formation);
    }

    /** Both sides as they really stand. */
    public Picture showing(Truth truth) {
        List<Counter> counters = new ArrayList<>();
        List<InkedMark> inked = new ArrayList<>();
        for (int side = 0; side < truth.forces().size(); side++) {
            Truth.Force force = truth.forces().get(side);
            Counter.Livery livery = new Counter.Livery(Ink.ofSide(side), side > 0, true);
            force.units().forEach(unit -> counters.add(Counter.of(unit, livery)));
            force.marks().forEach(mark -> inked.add(new InkedMark(mark, livery.ink(), true)));
        }
        return picture(counters, inked, counters.stream().map(Counter::hex).toList());
    }

    private Picture picture(List<Counter> counters, List<InkedMark> marks, List<Hex> focus) {
        return picture(new Svg(), counters, marks, focus);
    }

    private Picture picture(Svg svg, List<Counter> counters, List<InkedMark> marks, List<Hex> focus) {
        Clearance clearance = new Clearance(ground.bounds());
        List<Stack> stacks = Stack.of(grid, counters);
        stacks.forEach(stack -> clearance.take(stack.box()));
        List<InkedMark> distinct = InkedMark.distinct(marks);
        InkedMark.draw(grid, distinct, svg, cache);
        ground.name(svg, clearance);
        distinct.forEach(mark -> mark.label(grid, svg, clearance));
        stacks.forEach(stack -> cache.draw(svg, stack, stack::draw));
        Box frame = Focus.frame(grid, focus, stacks.stream().map(Stack::box).toList(), ground.bounds());
        return new Picture(
                ground, rasteriser, grid, svg, frame, Focus.core(stacks).orElse(frame));
    }
}
