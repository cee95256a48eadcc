package fieldpost.render.map.drawing;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;

/** A point on the sheet, or the step from one to another. */
public record Point(double x, double y) {
    /** The distance between the centres of two neighbouring hexes. */
    public static final double HEX = 40;

    public static Point of(Grid grid, Hex hex) {
        return new Point(grid.x(hex) * HEX, grid.y(hex) * HEX);
    }

    /** Up to one unit each way, and always the same for a hex and a salt: what makes ground look hand-drawn. */
    public static Point scatter(Hex hex, int salt) {
        int mixed = (hex.column() * 7919 + hex.row() * 104_729 + salt * 613) * 0x9E3779B1;
        mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
        return new Point(((mixed >>> 8) & 0xFF) / 127.5 - 1, ((mixed >>> 20) & 0xFF) / 127.5 - 1);
    }

    /** A step that is given for flat tops, as it lies on a map. */
    public Point laidOn(Grid grid) {
        return grid.numbering().isPointed() ? new Point(y, x) : this;
    }

    public Point plus(double east, double south) {
        return new Point(x + east, y + south);
    }

    public Point plus(Point step) {
        return plus(step.x, step.y);
    }

    public Point minus(Point other) {
        return plus(-other.x, -other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public Point toward(Point other, double share) {
        return plus(other.minus(this).times(share));
    }

    Point nudgedToward(Point other, double atMost) {
        return distanceTo(other) <= atMost ? other : plus(other.minus(this).withLength(atMost));
    }

    public double distanceTo(Point other) {
        return other.minus(this).length();
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public Point withLength(double length) {
        return length() == 0 ? this : times(length / length());
    }

    /** A quarter turn clockwise. */
    public Point turned() {
        return new Point(-y, x);
    }

    /** As path data has it. */
    @Override
    public String toString() {
        return Svg.number(x) + " " + Svg.number(y);
    }
}
