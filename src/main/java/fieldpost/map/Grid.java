package fieldpost.map;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The extent of a map, and how its hexes are numbered: column then row, from 0101. */
public record Grid(int columns, int rows) {
    public static final int LONGEST_SIDE = 200;

    public boolean contains(Hex hex) {
        return hex.column() >= 1 && hex.column() <= columns && hex.row() >= 1 && hex.row() <= rows;
    }

    public boolean isEdge(Hex hex) {
        return hex.column() == 1 || hex.column() == columns || hex.row() == 1 || hex.row() == rows;
    }

    public Area whole() {
        return Area.rectangle(new Hex(1, 1), new Hex(columns, rows));
    }

    int size() {
        return columns * rows;
    }

    int index(Hex hex) {
        return (hex.row() - 1) * columns + hex.column() - 1;
    }

    /** The hexes of the map up to a distance from one, itself among them. */
    public List<Hex> within(Hex centre, int distance) {
        List<Hex> hexes = centre.within(distance);
        hexes.removeIf(hex -> !contains(hex));
        return hexes;
    }

    /** The straight line through some hexes. Along a hexside it takes the higher row, then column. */
    public List<Hex> line(List<Hex> corners) {
        List<Hex> line = new ArrayList<>(corners.subList(0, Math.min(1, corners.size())));
        Comparator<Hex> preferred =
                comparing(this::contains).thenComparingInt(Hex::row).thenComparingInt(Hex::column);
        for (int i = 1; i < corners.size(); i++) {
            for (Crossing crossing : Crossing.between(corners.get(i - 1), corners.get(i))) {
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
        return Area.of(line(closed))
                .plus(Area.of(
                        whole().stream().filter(hex -> encloses(closed, hex)).toList()));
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
        return padded(hex.column()) + padded(hex.row());
    }

    /** An area as order text has it: {@code 0101-0806 0907}. */
    public String label(Area area) {
        return area.rectangles().stream()
                .map(part -> part.topLeft().equals(part.bottomRight())
                        ? label(part.topLeft())
                        : label(part.topLeft()) + "-" + label(part.bottomRight()))
                .collect(joining(" "));
    }

    /** The hex that a label stands for, whether or not it is on the map. */
    public Optional<Hex> read(String label) {
        if (label.length() != 2 * digits() || !label.chars().allMatch(sign -> sign >= '0' && sign <= '9')) {
            return Optional.empty();
        }
        return Optional.of(
                new Hex(Integer.parseInt(label.substring(0, digits())), Integer.parseInt(label.substring(digits()))));
    }

    /** For messages: {@code 0101 to 1810}. */
    public String extent() {
        return label(new Hex(1, 1)) + " to " + label(new Hex(columns, rows));
    }

    private int digits() {
        return Math.max(columns, rows) > 99 ? 3 : 2;
    }

    private String padded(int number) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, digits() - digits.length())) + digits;
    }
}
