package fieldpost.engine;

import fieldpost.orders.Term;

/** A place for one commander. A side's id is its overall commander's seat. */
public record Seat(String id, String name, String side) {
    public boolean isOverall() {
        return id.equals(side);
    }

    public Term term() {
        return new Term(isOverall() ? Term.Sort.SIDE : Term.Sort.FORMATION, id, name, id);
    }
}
