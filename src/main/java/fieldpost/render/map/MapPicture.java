package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Overlay;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.ground.Topography;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sheet with counters and marks on it. */
public final class MapPicture {
    private final Topography ground;
    private final Rasteriser rasteriser;
    private final Grid grid;
    private final Overlay overlay;
    private final Box focus;
    private final Box core;
    private final @Nullable Box closeUp;

    MapPicture(
            Topography ground,
            Rasteriser rasteriser,
            Grid grid,
            Overlay overlay,
            Box focus,
            Box core,
            @Nullable Box closeUp) {
        this.ground = ground;
        this.rasteriser = rasteriser;
        this.grid = grid;
        this.overlay = overlay;
        this.focus = focus;
        this.core = core;
        this.closeUp = closeUp;
    }

    MapPicture withCloseUp(Box box) {
        return new MapPicture(ground, rasteriser, grid, overlay, focus, core, box);
    }

    /** Names, counters and marks alone, as SVG of the same extent as {@link MapSheet#ground}. It may stand inside HTML. */
    public String overlay() {
        return overlay.document(ground.bounds());
    }

    /** Names what is in each layer of the {@link #overlay}, so that a page can say what it has. */
    public String digests() {
        return String.join(" ", overlay.digests());
    }

    /** The layers that a page lacks, if it has those of some {@link #digests}. */
    public List<Overlay.Layer> layersBeyond(String digests) {
        return overlay.beyond(List.of(digests.split(" ", -1)));
    }

    /**
     * The part of the map that concerns the reader, in a margin that numbers its columns and rows if there is room; above
     * it, any close-up.
     */
    public byte[] png() {
        return rasteriser.print(panels());
    }

    /** The same, with the ground seen through a picture of the whole sheet. */
    public byte[] png(byte[] jpeg, double opacity) {
        return rasteriser.print(panels(), jpeg, opacity);
    }

    private List<Rasteriser.Panel> panels() {
        return Stream.concat(
                        Stream.ofNullable(closeUp).filter(box -> 3 * box.width() < 2 * focus.width()), Stream.of(focus))
                .map(box -> new Rasteriser.Panel(
                        Stream.concat(
                                        overlay.drawings().stream(),
                                        Stream.of(MapMargin.credit(credit(), box), MapMargin.around(box, grid)))
                                .toList(),
                        box.grownBy(MapMargin.WIDTH)))
                .toList();
    }

    /** That same part, as a {@code viewBox}. */
    public String focus() {
        return focus.viewBox();
    }

    /** The reader's own counters, as a {@code viewBox}: what a screen too small for the focus must still show. */
    public String core() {
        return core.viewBox();
    }

    /** The distance between neighbouring hexes' centres in the SVG, for a script that finds the hex under a click. */
    public double hexSize() {
        return Point.HEX;
    }

    /** Whatever shows a part of the map must show this with it. It may be empty. */
    public String credit() {
        return ground.credit();
    }

    public Grid grid() {
        return grid;
    }
}
