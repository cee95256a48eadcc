package fieldpost.render;

import fieldpost.map.Grid;
import fieldpost.render.drawing.Box;
import fieldpost.render.drawing.Point;
import fieldpost.render.ground.Ground;

/** The edges of a map's sheet, in the measure of {@link Grid#x} and {@link Grid#y}. */
public record Extent(double left, double top, double width, double height) {
    public static Extent of(Grid grid) {
        Box box = Ground.boundsOf(grid);
        return new Extent(
                box.left() / Point.HEX, box.top() / Point.HEX, box.width() / Point.HEX, box.height() / Point.HEX);
    }
}
