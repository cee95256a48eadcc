package fieldpost.systems.platoon.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** What a side most wants its observers to see: the enemy that is known, a goal that he has, and the ground before one. */
record Sights(Briefing briefing, Decision decision) {

    private static final int MOST = 40;
    private static final int CONTACTS_WITHIN = 9;

    // The ground before a goal lies between so many hexes from it.
    private static final int NEAREST = 2;
    private static final int FARTHEST = 4;

    /** By hex, what it is worth to see it. Goals count by the strength that is bound for them. */
    Map<Hex, Double> wanted() {
        Map<Hex, Double> all = new TreeMap<>();
        for (int goal = 0; goal < decision.prospects().size(); goal++) {
            double effort = 1 + Decision.strengthOf(decision.course().boundFor(goal, decision.troops()));
            at(decision.prospects().get(goal), (hex, share) -> all.merge(hex, effort * share, Double::sum));
        }
        Map<Hex, Double> best = new LinkedHashMap<>();
        all.entrySet().stream()
                .sorted(Map.Entry.<Hex, Double>comparingByValue().reversed())
                .limit(MOST)
                .forEach(sight -> best.put(sight.getKey(), sight.getValue()));
        return best;
    }

    private void at(Prospect prospect, BiConsumer<Hex, Double> want) {
        Area area = prospect.goal().area();
        Area before = groundBefore(area);
        boolean isOurs = prospect.tenure() == Prospect.Tenure.OURS;
        double inside = isOurs ? 0.1 : 0.6;
        area.forEach(hex -> want.accept(hex, inside / area.size()));
        before.forEach(hex -> want.accept(hex, (1 - inside) / before.size()));
        new Ground(briefing)
                .defileBefore(prospect.goal())
                .filter(any -> isOurs)
                .ifPresent(hex -> want.accept(hex, 0.5));
        List<Contact> near = briefing.hq().intelligence().near(area.centre(), CONTACTS_WITHIN, contact -> true);
        double enemy = near.stream().mapToDouble(Strength::of).sum() + 10;
        near.forEach(contact -> want.accept(contact.hex(), Strength.of(contact) / enemy));
    }

    /** On the enemy's side. Every other hex stands for the rest. */
    private Area groundBefore(Area goal) {
        Hex enemy = briefing.hq().side().front();
        int depth = goal.centre().distanceTo(enemy) + 1;
        return new Ground(briefing)
                .around(goal, FARTHEST)
                .where(hex -> (hex.column() + hex.row()) % 2 == 0
                        && goal.distanceTo(hex) >= NEAREST
                        && goal.distanceTo(hex) <= FARTHEST
                        && hex.distanceTo(enemy) <= depth);
    }
}
