package fieldpost.systems.platoon.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.systems.platoon.report.BoundaryRequests;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a formation asks of its neighbours, and grants them: passage, and fire across the boundary. */
record Agreements(Briefing briefing, Decision decision) {

    /** No more are answered in a turn, since each answer is checked by itself. */
    private static final int MOST_ANSWERS = 8;

    /**
     * A seat's orders, with its answers written in.
     *
     * @param askers the formations that were answered
     */
    record Answered(String text, List<String> askers) {}

    /**
     * A computer colleague's requests can be foreseen, so they are granted at once and neither waits a turn.
     *
     * @param goal null for troops that are to wait
     */
    List<String> forOpsheet(@Nullable Goal goal, Zoning.Zone zone) {
        RulesInForce.Zones rules = briefing.hq().rules().zones();
        List<String> lines = new ArrayList<>();
        zone.hosts().forEach(host -> lines.add("pass-through " + host));
        if (rules.canBePassed() && rules.bindMovement()) {
            // Unannounced, a friend who crosses the zone on his way to his own may be shot.
            briefing.troops().stream()
                    .map(Unit::formation)
                    .distinct()
                    .filter(other -> !other.equals(briefing.seat()))
                    .forEach(other -> lines.add("let-through " + other));
        }
        String own = briefing.grid().label(new Ground(briefing).around(zone.area(), 0));
        firingInto(zone.area()).stream()
                .filter(other -> rules.bindFire()
                        && briefing.appointment().computerSeats().contains(other))
                .forEach(other -> lines.add("allow-fire " + other + " " + own));
        if (goal != null && rules.bindFire()) {
            String ground = briefing.grid().label(fieldOfFire(goal));
            firingInto(goal.area()).forEach(other -> lines.add("fire-into " + other + " " + ground));
        }
        return lines;
    }

    private Area fieldOfFire(Goal goal) {
        return new Ground(briefing).around(goal.area(), FirePlan.REACH);
    }

    private List<String> firingInto(Area ground) {
        return decision.waves().stream()
                .filter(wave -> !wave.formation().equals(briefing.seat())
                        && fieldOfFire(decision.goalOf(wave)).overlaps(ground))
                .map(Wave::formation)
                .distinct()
                .toList();
    }

    /** Agrees to whatever a neighbour has asked, as far as that can be written without an error. */
    static Answered answer(Briefing opening, Proofreading.Sound orders) {
        Briefing after = orders.after();
        String text = orders.text();
        Set<String> tried = new HashSet<>();
        Set<String> askers = new LinkedHashSet<>();
        while (tried.size() < MOST_ANSWERS) {
            Optional<BoundaryRequest> open = new BoundaryRequests(after.hq(), after.sent(), after.read())
                    .all().stream()
                            .filter(request -> request.isOpen()
                                    && request.host().equals(opening.seat())
                                    && !tried.contains(request.key()))
                            .findFirst();
            if (open.isEmpty()) {
                break;
            }
            tried.add(open.get().key());
            Briefing agreed = opening.after(open.get().agreed());
            if (agreed.errors().isEmpty()) {
                after = agreed;
                text = open.get().agreed();
                askers.add(open.get().asker());
            }
        }
        return new Answered(text, List.copyOf(askers));
    }
}
