package fieldpost.engine.scenario;

import fieldpost.engine.orders.VocabularyTerm;

/** A place for one commander. A side's id is its overall commander's seat. */
public record Seat(String id, String name, String side) {
    public boolean isOverall() {
        return id.equals(side);
    }

    public VocabularyTerm term() {
        return new VocabularyTerm(isOverall() ? VocabularyTerm.Sort.SIDE : VocabularyTerm.Sort.FORMATION, id, name, id);
    }
}
