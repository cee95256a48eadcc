package fieldpost.systems.platoon.rules;

import java.util.List;
import java.util.Map;

/**
 * Who a side's troops are, and which of its units are headquarters.
 *
 * @param hqs by seat, the id of its HQ unit; the side's own seat has the regimental one
 */
public record CommandStructure(Nation nation, List<Handicap> handicaps, Map<String, String> hqs) {

    public static final CommandStructure PLAIN = new CommandStructure(Nation.OTHER, List.of(), Map.of());

    public enum Level {
        BATTALION,
        REGIMENT
    }

    public enum Nation {
        UNITED_STATES,
        BRITISH,
        COMMONWEALTH,
        GERMAN,
        RUSSIAN,
        ITALIAN,
        FRENCH,
        JAPANESE,
        OTHER;

        /** The least roll of one die that changes an order. */
        public int need() {
            return switch (this) {
                case UNITED_STATES -> 1;
                case BRITISH, COMMONWEALTH, GERMAN, RUSSIAN -> 2;
                case ITALIAN, FRENCH, JAPANESE, OTHER -> 3;
            };
        }
    }

    /** What makes each of a side's order rolls one worse. */
    public enum Handicap {
        PARATROOPS("paratroops behind the lines"),
        CIVILIANS("civilian forces"),
        BEACHHEAD("beachhead landing"),
        JUNGLE("jungle");

        private final String words;

        Handicap(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public boolean isHq(Unit unit) {
        return hqs.containsValue(unit.id());
    }
}
