package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A side's plans, oldest first, and the ways to find one without going through them all. */
final class PlanList {
    private final Map<String, List<Plan>> byFormation = new HashMap<>();
    private List<Plan> all = List.of();
    private final List<Optional<Plan>> byNumber = new ArrayList<>();

    /** Later changes leave the list that it gives as it is. */
    List<Plan> all() {
        return all;
    }

    List<Plan> of(String formation) {
        return byFormation.getOrDefault(formation, List.of());
    }

    Optional<Plan> numbered(int number) {
        return number < byNumber.size() ? byNumber.get(number) : Optional.empty();
    }

    /** It takes the place of any with its number. */
    void add(Plan plan) {
        while (byNumber.size() <= plan.number()) {
            byNumber.add(Optional.empty());
        }
        Plan old = byNumber.set(plan.number(), Optional.of(plan)).orElse(null);
        list(old == null ? Items.join(all, List.of(plan)) : Items.map(all, each -> each == old ? plan : each), plan);
    }

    void remove(Plan plan) {
        if (all.contains(plan)) {
            byNumber.set(plan.number(), Optional.empty());
            list(Items.where(all, each -> each != plan), plan);
        }
    }

    private void list(List<Plan> plans, Plan changed) {
        all = List.copyOf(plans);
        byFormation.put(
                changed.formation(), Items.where(all, plan -> plan.formation().equals(changed.formation())));
    }
}
