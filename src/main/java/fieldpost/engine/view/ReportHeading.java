package fieldpost.engine.view;

import fieldpost.engine.orders.VocabularyTerm;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whose report it is, and of when.
 *
 * @param sideNumber 0 for the scenario's first side, which is drawn blue; 1 for the second, drawn red
 * @param time the clock at the end of the turn
 * @param formations the side's own, in the scenario's order
 */
public record ReportHeading(
        String title,
        String side,
        String sideName,
        int sideNumber,
        int turn,
        int lastTurn,
        String time,
        List<Formation> formations,
        StrengthUnit strength) {
    public record Formation(String id, String name) {}

    /** The side and its formations, as orders name them. */
    public List<VocabularyTerm> terms() {
        return Stream.concat(
                        Stream.of(new VocabularyTerm(VocabularyTerm.Sort.SIDE, side, sideName, side)),
                        formations.stream()
                                .map(each -> new VocabularyTerm(
                                        VocabularyTerm.Sort.FORMATION, each.id(), each.name(), each.id())))
                .toList();
    }
}
