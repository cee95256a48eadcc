package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A side's plans, oldest first, and the ways to find one without going through them all. */
final class PlanList {
    private final Map<String, List<Plan>> byFormation = new HashMap<>();
    private List<Plan> all = List.of();
    private @Nullable Plan[] byNumber = new Plan[0];

    /** Later changes leave the list that it gives as it is. */
    List<Plan> all() {
        return all;
    }

    List<Plan> of(String formation) {
        return byFormation.getOrDefault(formation, List.of());
    }

    @Nullable
    Plan numbered(int number) {
        return number < byNumber.length ? byNumber[number] : null;
    }

    /** It takes the place of any with its number. */
    void add(Plan plan) {
        if (plan.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, 2 * plan.number() + 1);
        }
        Plan old = byNumber[plan.number()];
        byNumber[plan.number()] = plan;
        list(old == null ? Items.join(all, List.of(plan)) : Items.map(all, each -> each == old ? plan : each), plan);
    }

    void remove(Plan plan) {
        if (all.contains(plan)) {
            byNumber[plan.number()] = null;
            list(Items.where(all, each -> each != plan), plan);
        }
    }

    private void list(List<Plan> plans, Plan changed) {
        all = List.copyOf(plans);
        byFormation.put(
                changed.formation(), Items.where(all, plan -> plan.formation().equals(changed.formation())));
    }
}
