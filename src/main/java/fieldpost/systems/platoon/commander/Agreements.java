package fieldpost.systems.platoon.commander;

import java.util.ArrayList;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.systems.platoon.report.BoundaryRequests;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import fieldpost.systems.platoon.rules.RulesInForce;
import java.util.Set;
import static java.util.Objects.requireNonNull;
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

    /** With a computer colleague that fights nearby, both halves are written at once, so that neither waits a turn. */
    List<String> forOpsheet(@Nullable Goal goal, Zoning.Zone zone) {
        RulesInForce.Zones rules = briefing.hq().rules().zones();
        Ground ground = new Ground(briefing);
        List<String> lines = new ArrayList<>();
        zone.hosts().forEach(host -> lines.add("pass-through " + host));
        for (String other : goal == null ? List.<String>of() : fightingNear(goal)) {
            boolean isComputer = briefing.appointment().computerSeats().contains(other);
            if (rules.canBePassed() && rules.bindMovement() && isComputer && !zone.hosts().contains(other)) {
                lines.add("let-through " + other);
            }
            if (rules.bindFire() && isComputer) {
                lines.add("allow-fire " + other + " " + briefing.grid().label(ground.around(zone.area(), 0)));
            }
            if (rules.bindFire()) {
                lines.add("fire-into " + other + " " + briefing.grid().label(ground.around(requireNonNull(goal).area(), FirePlan.REACH)));
            }
        }
        return lines;
    }

    private List<String> fightingNear(Goal goal) {
        return decision.waves().stream()
                .filter(wave -> !wave.formation().equals(briefing.seat())
                        && decision.goalOf(wave).area().distanceTo(goal.area().centre()) <= FirePlan.REACH)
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
                            .filter(request -> request.isOpen() && request.host().equals(opening.seat()) && !tried.contains(request.key()))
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
