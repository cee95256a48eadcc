package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;

/** What an opsheet sets out to do. */
public enum OpsheetType {
    ATTACK,
    MOVE,
    HASTY_DEFENCE,
    PREPARED_DEFENCE;

    public String words() {
        return Names.of(this).replace('-', ' ');
    }

    public boolean isDefence() {
        return this == HASTY_DEFENCE || this == PREPARED_DEFENCE;
    }
}
