package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.ground.Topography;

/** The edges of a map's sheet, in the measure of {@link Grid#x} and {@link Grid#y}. */
public record SheetEdges(double left, double top, double width, double height) {
    public static SheetEdges of(Grid grid) {
        Box box = Topography.boundsOf(grid);
        return new SheetEdges(
                box.left() / Point.HEX, box.top() / Point.HEX, box.width() / Point.HEX, box.height() / Point.HEX);
    }
}
