package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * A unit on the map, as its own side knows it.
 *
 * @param company empty if it is in none
 * @param type as the scenario spells it
 * @param mode such as "move", "fire" or "dug-in"
 * @param morale empty while it is steady
 * @param opsheet null while it is without orders
 * @param remark why it did not do what its opsheet says; else empty
 * @param aboard the id of the vehicle that it rides in or on; else empty
 */
public record OwnUnit(
        String id,
        String name,
        String formation,
        String company,
        String type,
        UnitSymbol symbol,
        Hex hex,
        int steps,
        int fullSteps,
        String mode,
        boolean hidden,
        String morale,
        @Nullable String opsheet,
        boolean inContact,
        Words remark,
        String aboard) {

    /** A name of one word has hyphens for its spaces; in any other they are meant. */
    public Words typeInWords() {
        return type.contains(" ") ? Words.term(type) : Names.term(type);
    }
}
