package fieldpost.systems.initiative.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.common.rules.KeyBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A type of battalion: its companies at full strength. */
public record BattalionType(String key, List<Arm> companies) {
    private static final KeyBook BOOK = new KeyBook("initiative");
    public static final int STANDS = 3;

    public static final List<ScenarioKey> KEYS = List.of(
            BOOK.choice("first", Arm.class).needed(),
            BOOK.choice("second", Arm.class),
            BOOK.choice("third", Arm.class));

    public static BattalionType read(ScenarioEntry type) {
        type.allowing(ScenarioKey.names(KEYS)).get("first");
        return new BattalionType(
                Names.key(type.name()),
                KEYS.stream()
                        .flatMap(key -> type.find(key.name()).stream())
                        .map(arm -> arm.choice(Arm.class))
                        .toList());
    }

    public static BattalionType of(ScenarioEntry unit, ScenarioEntry file) {
        return read(ScenarioKeys.typeOf(unit, file));
    }

    /** The likeliest for a contact: a company of each arm that was seen, and the rest like the first. */
    public static BattalionType supposedOf(Contact contact) {
        List<Arm> arms = new ArrayList<>(Arm.of(contact));
        while (arms.size() < KEYS.size()) {
            arms.add(0, arms.get(0));
        }
        return new BattalionType(contact.kind(), arms);
    }

    public int stands() {
        return STANDS * companies.size();
    }

    /** As the enemy sees it, such as "infantry and tanks". */
    public String kind() {
        return Arm.kindOf(companies);
    }

    public UnitSymbol symbol() {
        return Collections.max(companies, Comparator.comparingInt(arm -> Collections.frequency(companies, arm))).symbol;
    }
}
