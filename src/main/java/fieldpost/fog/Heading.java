package fieldpost.fog;

import fieldpost.orders.Term;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whose report it is, and of when.
 *
 * @param sideNumber 0 for the scenario's first side, which is drawn blue; 1 for the second, drawn red
 * @param time the clock at the end of the turn
 * @param formations the side's own, in the scenario's order
 */
public record Heading(
        String title,
        String side,
        String sideName,
        int sideNumber,
        int turn,
        int lastTurn,
        String time,
        List<Formation> formations,
        Strength strength) {
    public record Formation(String id, String name) {}

    /** The side and its formations, as orders name them. */
    public List<Term> terms() {
        return Stream.concat(
                        Stream.of(new Term(Term.Sort.SIDE, side, sideName, side)),
                        formations.stream()
                                .map(each -> new Term(Term.Sort.FORMATION, each.id(), each.name(), each.id())))
                .toList();
    }
}
