package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.orders.Deploy;
import fieldpost.systems.platoon.rules.orders.DeployMines;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;

/** Checks where a side places its mines. It goes by the ground and the side's own stock, and by nothing of the enemy. */
final class MineCheck {
    private static final Rule RULE = BaseRule.MINES;
    private static final String WORD = "mines";

    private final Headquarters hq;
    private final Deployment deployment;
    private final boolean hadAny;
    private Area placed = Area.NONE;

    MineCheck(Headquarters hq, Deployment deployment) {
        this.hq = hq;
        this.deployment = deployment;
        this.hadAny = hq.mines().toPlace() > 0;
    }

    Area placed() {
        return placed;
    }

    void take(CheckedStatement checked, DeployMines order) {
        Area fresh = order.hexes().minus(hq.mines().own());
        Area barred = fresh.where(hex -> hq.theatre().tables().unitTypes().values().stream()
                .noneMatch(type -> hq.theatre().canStand(type, hex)));
        Grid grid = hq.theatre().grid();
        if (!hadAny && !hq.roster().named(WORD).isEmpty()) {
            // The line is about a unit or a company of that name.
            deployment.read(checked, new Deploy(List.of(WORD), order.hexes().centre(), null, false));
        } else if (hq.turn() > 0) {
            checked.error(RULE, say("mines.too-late"));
        } else if (!barred.isEmpty()) {
            checked.error(RULE, say("mines.impassable", grid.label(barred))).at(barred, say("label.cannot-enter"));
        } else if (fresh.size() > hq.mines().toPlace()) {
            checked.error(RULE, say("mines.too-many", fresh.size(), hq.mines().toPlace()))
                    .at(fresh, say("label.too-many-mines"));
        } else {
            if (!fresh.equals(order.hexes())) {
                checked.warn(
                        RULE,
                        say("mines.there-already", grid.label(order.hexes().minus(fresh))));
            }
            hq.mines().place(fresh);
            placed = placed.plus(fresh);
        }
    }
}
