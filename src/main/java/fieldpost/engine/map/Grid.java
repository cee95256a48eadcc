package fieldpost.engine.map;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A map as it is printed: its columns and rows, the way its hexes stand, and their labels.
 *
 * <p>The rules know only the one geometry of {@link Hex}. A map with pointed tops is that geometry with columns and rows
 * exchanged, and one with the other stagger is its mirror image. So a hex's own column and row need not be the printed
 * ones: go by {@link #at}, {@link #column} and {@link #row}.
 */
public record Grid(int columns, int rows, HexNumbering numbering) {
    public static final int LONGEST_SIDE = 200;

    public Grid(int columns, int rows) {
        this(columns, rows, HexNumbering.USUAL);
    }

    /** The last of {@link Hex#column}. */
    public int breadth() {
        return numbering.isPointed() ? rows : columns;
    }

    /** The last of {@link Hex#row}. */
    public int depth() {
        return numbering.isPointed() ? columns : rows;
    }

    /** The hex in a printed column and row, each counted from 1 at the top left. It may lie off the map. */
    public Hex at(int column, int row) {
        return numbering.isPointed() ? new Hex(row, flipped(column)) : new Hex(column, flipped(row));
    }

    /** As printed, from 1 at the left. */
    public int column(Hex hex) {
        return numbering.isPointed() ? flipped(hex.row()) : hex.column();
    }

    /** As printed, from 1 at the top. */
    public int row(Hex hex) {
        return numbering.isPointed() ? hex.column() : flipped(hex.row());
    }

    private boolean isFlipped() {
        return numbering.stagger() == HexNumbering.Stagger.ODD;
    }

    private int flipped(int row) {
        return isFlipped() ? depth() + 1 - row : row;
    }

    /** Whether what is clockwise to a {@link Hex} is anticlockwise on the page. */
    public boolean isMirrored() {
        return numbering.isPointed() != isFlipped();
    }

    /** A hex's centre on the page, eastward, where neighbours are 1 apart. */
    public double x(Hex hex) {
        return numbering.isPointed() ? along(hex) : hex.x();
    }

    /** A hex's centre on the page, southward. */
    public double y(Hex hex) {
        return numbering.isPointed() ? hex.x() : along(hex);
    }

    private double along(Hex hex) {
        return isFlipped() ? depth() + 1.5 - hex.y() : hex.y();
    }

    /** The {@link Hex#neighbour} direction that is so many sixths clockwise on the page from north, or north-east. */
    public int direction(int clockwise) {
        int unflipped = numbering.isPointed() ? 4 - clockwise : clockwise;
        return Math.floorMod(isFlipped() ? 3 - unflipped : unflipped, Hex.DIRECTIONS);
    }

    public boolean contains(Hex hex) {
        return hex.column() >= 1 && hex.column() <= breadth() && hex.row() >= 1 && hex.row() <= depth();
    }

    public boolean isEdge(Hex hex) {
        return hex.column() == 1 || hex.column() == breadth() || hex.row() == 1 || hex.row() == depth();
    }

    /** The hex as far from the far corner as this is from the near one. */
    public Hex opposite(Hex hex) {
        return new Hex(breadth() + 1 - hex.column(), depth() + 1 - hex.row());
    }

    public Area edge() {
        boolean hasInside = breadth() > 2 && depth() > 2;
        return hasInside ? whole().minus(Area.rectangle(new Hex(2, 2), new Hex(breadth() - 1, depth() - 1))) : whole();
    }

    public Area whole() {
        return Area.rectangle(new Hex(1, 1), new Hex(breadth(), depth()));
    }

    public int size() {
        return columns * rows;
    }

    /** Row by row, as printed. */
    int index(Hex hex) {
        return (row(hex) - 1) * columns + column(hex) - 1;
    }

    /** The hexes of the map up to a distance from one, itself among them. */
    public List<Hex> within(Hex centre, int distance) {
        List<Hex> hexes = centre.within(distance);
        hexes.removeIf(hex -> !contains(hex));
        return hexes;
    }

    /** The straight line through some hexes. Along a hexside it takes the lower on the page, then the right. */
    public List<Hex> line(List<Hex> corners) {
        List<Hex> line = new ArrayList<>(corners.subList(0, Math.min(1, corners.size())));
        Comparator<Hex> preferred =
                comparing(this::contains).thenComparingInt(this::row).thenComparingInt(this::column);
        for (int i = 1; i < corners.size(); i++) {
            for (LineStep crossing : LineStep.between(corners.get(i - 1), corners.get(i))) {
                line.add(Collections.max(List.of(crossing.one(), crossing.other()), preferred));
            }
            if (!corners.get(i).equals(corners.get(i - 1))) {
                line.add(corners.get(i));
            }
        }
        return line;
    }

    /** The hexes on and inside the closed line through some corners. */
    public Area outline(List<Hex> corners) {
        List<Hex> closed = new ArrayList<>(corners);
        closed.add(corners.get(0));
        return Area.of(line(closed)).plus(whole().where(hex -> encloses(closed, hex)));
    }

    private static boolean encloses(List<Hex> closed, Hex hex) {
        boolean inside = false;
        for (int i = 1; i < closed.size(); i++) {
            Hex from = closed.get(i - 1);
            Hex to = closed.get(i);
            if ((from.y() > hex.y()) != (to.y() > hex.y())) {
                inside ^= hex.x() < from.x() + (hex.y() - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
            }
        }
        return inside;
    }

    public String label(Hex hex) {
        return labels().of(column(hex), row(hex));
    }

    /** An area as order text has it: {@code 0101-0806 0907}. */
    public String label(Area area) {
        return area.rectangles().stream()
                .map(part -> label(part.topLeft(), part.bottomRight()))
                .collect(joining(" "));
    }

    private String label(Hex corner, Hex opposite) {
        if (corner.equals(opposite)) {
            return label(corner);
        }
        return labels().of(Math.min(column(corner), column(opposite)), Math.min(row(corner), row(opposite))) + "-"
                + labels().of(Math.max(column(corner), column(opposite)), Math.max(row(corner), row(opposite)));
    }

    /** The columns' part of the labels, from the left. */
    public List<String> columnLabels() {
        return IntStream.rangeClosed(1, columns).mapToObj(labels()::column).toList();
    }

    /** The rows' part of the labels, from the top. */
    public List<String> rowLabels() {
        return IntStream.rangeClosed(1, rows).mapToObj(labels()::row).toList();
    }

    /** The hex that a label stands for, whether or not it is on the map. */
    public Optional<Hex> read(String label) {
        return labels().read(label).map(printed -> at(printed.column(), printed.row()));
    }

    /** Only a hex that is on the map. */
    public Optional<Hex> find(String label) {
        return read(label).filter(this::contains);
    }

    /** A line for each row, as a scenario writes its terrain and heights. */
    public String block(Function<Hex, Object> cell) {
        return IntStream.rangeClosed(1, rows)
                .mapToObj(row -> IntStream.rangeClosed(1, columns)
                        .mapToObj(column -> cell.apply(at(column, row)).toString())
                        .collect(joining(" ", "", "\n")))
                .collect(joining());
    }

    /** The two corners of a rectangle as they were typed, or the one hex. A label may have a dash of its own. */
    public List<String> corners(String text) {
        int dash = text.indexOf('-');
        if (dash >= 0 && numbering.separator().equals("-")) {
            dash = text.indexOf('-', dash + 1);
        }
        return dash < 0 ? List.of(text) : List.of(text.substring(0, dash), text.substring(dash + 1));
    }

    /** For messages: {@code 0101 to 1810}. */
    public String extent() {
        return labels().of(1, 1) + " to " + labels().of(columns, rows);
    }

    /** For messages: a line from corner to corner. */
    public String sampleLine() {
        return labels().of(1, 1) + " " + labels().of(columns, rows);
    }

    /** For messages: two neighbours. */
    public String samplePair() {
        return labels().of(1, 1) + " " + labels().of(Math.min(2, columns), columns > 1 ? 1 : Math.min(2, rows));
    }

    /** For messages: a rectangle of this map, such as {@code 0101-0806}. */
    public String sampleRectangle() {
        return label(at(1, 1), at(Math.min(8, columns), Math.min(6, rows)));
    }

    private HexLabels labels() {
        return new HexLabels(numbering, columns, rows);
    }
}
