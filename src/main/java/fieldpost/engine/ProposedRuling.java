package fieldpost.engine;

import fieldpost.engine.orders.Syntax;
import java.util.List;

/**
 * A ruling that is begun for the referee, who may change any of it.
 *
 * @param typed what stands in its first slots; the others are left for him
 */
public record ProposedRuling(String label, Syntax syntax, List<String> typed) {

    public String text() {
        return syntax.write(slot -> {
            int index = syntax.slots().indexOf(slot);
            return index < typed.size() ? typed.get(index) : "";
        });
    }
}
