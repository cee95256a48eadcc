package fieldpost.systems.platoon.staff.check;

import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.List;

/** Checks a turn's missions, and enters the sound ones. */
final class MissionCheck {
    private final Headquarters hq;
    private final List<MissionOrder> given = new ArrayList<>();

    MissionCheck(Headquarters hq) {
        this.hq = hq;
    }

    void take(CheckedStatement checked, MissionOrder order) {
        order.fault(checked.seat().equals(hq.side().id()), hq.side().formationIds())
                .ifPresent(fault -> checked.error(BaseRule.MISSION, fault));
        if (checked.isSound()) {
            order.caution(given).ifPresent(caution -> checked.warn(BaseRule.MISSION, caution));
            given.add(order);
            hq.direct(hq.directives().with(order));
        }
    }
}
