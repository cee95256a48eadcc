package fieldpost.render.map;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Overlay;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.Topography;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One map's sheet, on which a side's knowledge or the truth is drawn. It is safe to share between threads. */
public final class MapSheet {
    private static final Cache<HexMap, MapSheet> DRAWN = Caffeine.newBuilder()
            .weakKeys()
            .softValues()
            .executor(Runnable::run)
            .build();

    private static final Set<MapMark.Kind> OF_A_PLAN = EnumSet.of(
            MapMark.Kind.OBJECTIVE,
            MapMark.Kind.ROUTE,
            MapMark.Kind.ALTERNATE_ROUTE,
            MapMark.Kind.WAY_BACK,
            MapMark.Kind.ZONE,
            MapMark.Kind.COVERED);

    private final Topography ground;
    private final Rasteriser rasteriser;
    private final Grid grid;
    private final List<Place> places;
    private final List<MapKey> key;
    private final DrawingCache cache;
    private final Language language;

    private MapSheet(HexMap map) {
        this.ground = new Topography(map);
        this.rasteriser = new Rasteriser(ground);
        this.grid = map.grid();
        this.key = MapKey.of(map);
        this.places = List.copyOf(map.places());
        this.cache = new DrawingCache();
        this.language = Language.ENGLISH;
    }

    private MapSheet(MapSheet drawn, Language language) {
        this.ground = drawn.ground;
        this.rasteriser = drawn.rasteriser;
        this.grid = drawn.grid;
        this.key = drawn.key;
        this.places = drawn.places;
        this.cache = drawn.cache;
        this.language = language;
    }

    /** The ground takes longest to draw, so a map's sheet is kept while there is memory for it. */
    public static MapSheet of(HexMap map) {
        return DRAWN.get(map, MapSheet::new);
    }

    /** The same sheet, with its labels and counters in a language. */
    public MapSheet in(Language other) {
        return new MapSheet(this, other);
    }

    /** The bare ground as SVG, without names. Both sides know it. */
    public String ground() {
        return credited(ground.svg());
    }

    /** The bare ground, with a query on some hexes. */
    public String groundQuerying(Area hexes) {
        return credited(ground.svg().under(HexShading.queries(grid, hexes)));
    }

    /** The same, seen through a picture of the whole sheet. It is embedded, since an image may load no other. */
    public String ground(byte[] jpeg, double opacity) {
        Svg backdrop = new Svg();
        backdrop.faded(opacity, () -> backdrop.image(jpeg, ground.bounds()));
        return credited(ground.svg().under(backdrop));
    }

    private String credited(Svg sheet) {
        return sheet.under(MapMargin.credit(ground.credit(), ground.bounds())).document(ground.bounds());
    }

    public List<MapKey> key() {
        return key;
    }

    /** With its names, and nobody on it. */
    public MapPicture bare() {
        return picture(List.of(), List.of(), List.of());
    }

    /** What can be seen from a hex, as SVG to lay over the ground. */
    public String shading(Hex eye, Area seen) {
        return HexShading.of(grid, eye, seen).document(ground.bounds());
    }

    /** A unit's reach, range and exposure, as SVG to lay over the ground. */
    public String shading(UnitSurvey survey) {
        return HexShading.of(grid, survey).document(ground.bounds());
    }

    /** A side's turn, with one seat's formation to the fore. Of plans it shows only his own that are under way. */
    public MapPicture showing(Report report, String seat) {
        Predicate<String> his = commandedFrom(seat, report.heading());
        boolean isOpening = report.heading().turn() == 0;
        List<MapMark> marks = report.marks().stream()
                .filter(mark -> isOpening
                        || !OF_A_PLAN.contains(mark.kind())
                        || (his.test(mark.formation()) && !mark.pending() && mark.kind() != MapMark.Kind.WAY_BACK))
                .toList();
        MapPicture picture = showing(report, report.units(), marks, seat);
        return SeatViewport.closeUp(grid, report, his, ground.bounds())
                .map(picture::withCloseUp)
                .orElse(picture);
    }

    /** The same as it would stand after some orders. */
    public MapPicture showing(Report report, OrderPreview preview, String seat) {
        return showing(report, preview.units(), preview.marks(), seat);
    }

    private MapPicture showing(Report report, List<OwnUnit> units, List<MapMark> marks, String seat) {
        ReportHeading heading = report.heading();
        SideColours ink = SideColours.ofSide(heading.sideNumber());
        Predicate<String> his = commandedFrom(seat, heading);
        List<String> commanded =
                units.stream().map(OwnUnit::formation).distinct().filter(his).toList();
        CounterLayer counters =
                cache.counters(new CounterLayer.Forces(units, report.contacts(), heading, commanded, language), () -> {
                    List<Counter> all = new ArrayList<>();
                    units.forEach(unit -> all.add(
                            Counter.of(unit, new Counter.Livery(ink, false, his.test(unit.formation())), language)));
                    all.addAll(Counter.withOldOnesMerged(report.contacts().stream()
                            .map(contact -> Counter.of(contact, ink.enemy(), heading, language))
                            .toList()));
                    return CounterLayer.of(ground, grid, all);
                });
        List<ColouredMark> inked = marks.stream()
                .map(mark -> new ColouredMark(mark, ink, mark.formation().isEmpty() || his.test(mark.formation())))
                .toList();
        return picture(new Overlay(), counters, inked, SeatViewport.of(places, report, marks, his));
    }

    /** A turn of a rehearsal. His own units give way to their clouds, if there are any yet. */
    public MapPicture showing(Report report, OrderPreview preview, String seat, RehearsalOverlay rehearsed) {
        ReportHeading heading = report.heading();
        SideColours ink = SideColours.ofSide(heading.sideNumber());
        Predicate<String> his = commandedFrom(seat, heading);
        List<Counter> counters = new ArrayList<>();
        preview.units().stream()
                .filter(unit -> rehearsed.clouds().isEmpty() || !his.test(unit.formation()))
                .forEach(unit -> counters.add(
                        Counter.of(unit, new Counter.Livery(ink, false, his.test(unit.formation())), language)));
        rehearsed.enemies().forEach(contact -> counters.add(Counter.of(contact, ink.enemy(), heading, language)));
        List<ColouredMark> marks = new ArrayList<>();
        preview.marks().stream()
                .filter(mark -> his.test(mark.formation()))
                .forEach(mark -> marks.add(new ColouredMark(mark, ink, false)));
        rehearsed.thrusts().forEach(mark -> marks.add(new ColouredMark(mark, ink.enemy(), true)));
        Svg svg = new Svg();
        LikelyHexes.shade(svg, grid, SideColours.RED.dark, rehearsed.enemyShares());
        rehearsed
                .clouds()
                .forEach(cloud ->
                        svg.clouded(cloud.name(), () -> LikelyHexes.shade(svg, grid, cloud.colour(), cloud.shares())));
        List<Hex> focus = new ArrayList<>(SeatViewport.of(places, report, preview.marks(), his));
        focus.addAll(rehearsed.extent());
        var overlay = new Overlay();
        overlay.lay("clouds", svg);
        MapPicture picture = picture(overlay, CounterLayer.of(ground, grid, counters), marks, focus);
        Svg tags = new Svg();
        LikelyHexes.tag(tags, grid, rehearsed.clouds(), language);
        overlay.lay("tags", tags);
        return picture;
    }

    private static Predicate<String> commandedFrom(String seat, ReportHeading heading) {
        return formation -> seat.equals(heading.side()) || seat.equals(formation);
    }

    /** Both sides as they really stand. */
    public MapPicture showing(Truth truth) {
        List<Counter> counters = new ArrayList<>();
        List<ColouredMark> inked = new ArrayList<>();
        for (int side = 0; side < truth.forces().size(); side++) {
            Truth.Force force = truth.forces().get(side);
            Counter.Livery livery = new Counter.Livery(SideColours.ofSide(side), side > 0, true);
            force.units().forEach(unit -> counters.add(Counter.of(unit, livery, language)));
            force.marks().forEach(mark -> inked.add(new ColouredMark(mark, livery.ink(), true)));
        }
        return picture(counters, inked, counters.stream().map(Counter::hex).toList());
    }

    private MapPicture picture(List<Counter> counters, List<ColouredMark> marks, List<Hex> focus) {
        return picture(new Overlay(), CounterLayer.of(ground, grid, counters), marks, focus);
    }

    private MapPicture picture(Overlay overlay, CounterLayer counters, List<ColouredMark> marks, List<Hex> focus) {
        LabelPlacer clearance = counters.clearance().copy();
        List<CounterStack> stacks = counters.stacks();

        List<ColouredMark> distinct = ColouredMark.distinct(marks);
        for (ColouredMark.Depth depth : ColouredMark.Depth.values()) {
            overlay.lay(
                    Names.of(depth),
                    ColouredMark.draw(
                            grid,
                            distinct.stream()
                                    .filter(mark -> !mark.isLoss() && mark.depth() == depth)
                                    .toList(),
                            cache));
        }
        overlay.lay("names", counters.names());
        Map<ColouredMark.Depth, Svg> labels = new EnumMap<>(ColouredMark.Depth.class);
        for (ColouredMark.Depth depth : ColouredMark.Depth.values()) {
            labels.put(depth, new Svg());
        }
        // A small mark's label must stand close to be understood, so it has the first choice.
        distinct.stream()
                .sorted(Comparator.comparingInt(inked -> inked.mark().area().size()))
                .forEach(mark -> mark.label(
                        requireNonNull(labels.get(mark.depth())),
                        new MarkLabel(grid, mark.mark(), language),
                        clearance,
                        cache));
        labels.forEach((depth, drawing) -> overlay.lay(Names.of(depth) + "-labels", drawing));
        overlay.lay("counters", counters.svg());
        overlay.lay(
                "losses",
                ColouredMark.draw(
                        grid, distinct.stream().filter(ColouredMark::isLoss).toList(), cache));
        Box frame = SeatViewport.frame(
                grid, focus, stacks.stream().map(CounterStack::box).toList(), ground.bounds());
        return new MapPicture(
                ground,
                rasteriser,
                grid,
                overlay,
                frame,
                SeatViewport.core(stacks).orElse(frame),
                null);
    }
}
