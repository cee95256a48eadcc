package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Detours;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitTask;
import fieldpost.systems.platoon.staff.support.ObservationPlan;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An observer who finds his own place: one that overlooks his formation's targets, or what some units are about. */
record ObserverPosition(StaffPhase phase) {
    private static final int LEASH = 3;
    private static final int SAMPLES = 10;
    /** A new place must be so much better before he leaves the one he has. */
    private static final int WORTH_MOVING = 3;

    /** Goes where his formation's fire needs him, and says whether it does. */
    boolean watchTargets(Unit observer) {
        Optional<ObservationPlan.Post> post = observer.kind() == UnitKind.OBSERVER
                ? new ObservationPlan(phase.hq(), observer.formation()).postOf(observer)
                : Optional.empty();
        post.ifPresent(this::takeUp);
        return post.isPresent();
    }

    private void takeUp(ObservationPlan.Post post) {
        Unit observer = post.observer();
        March march = new March(phase, observer);
        goTo(observer, post.hex(), post.hasTimeToSpare() ? march.byCoveredWays() : march);
        boolean isWanted = post.target().first() <= phase.hq().turn() + 1;
        if (isWanted
                && observer.isHidden()
                && observer.canPay(observer.allowance().half())) {
            phase.actions().hide(observer, false);
        }
    }

    void accompany(Unit observer, List<Unit> company) {
        Headquarters hq = phase.hq();
        List<Unit> escort = company.stream()
                .filter(unit -> unit.isOnMap() && unit.kind() != UnitKind.OBSERVER)
                .toList();
        Optional<Plan> plan = hq.plans().of(escort.isEmpty() ? observer : escort.get(0));
        Area objective = plan.map(each -> hq.plans()
                        .taskOf(each, escort.isEmpty() ? observer : escort.get(0))
                        .objective())
                .orElse(Area.NONE);
        if (escort.isEmpty() && objective.isEmpty()) {
            phase.explain(observer, HaltReason.OBSERVING);
            return;
        }
        Hex centre = escort.isEmpty() ? objective.centre() : centreOf(escort, objective);
        List<Hex> sights = Stream.concat(hq.intelligence().contacts().stream().map(Contact::hex), objective.stream())
                .distinct()
                .sorted(comparingInt(centre::distanceTo))
                .limit(SAMPLES)
                .toList();
        Area open = hq.plans()
                .of(observer)
                .filter(own -> !hq.roamsFree(observer))
                .map(hq.boundaries()::openTo)
                .orElse(hq.map().whole());
        Detours.From fromCentre = hq.theatre().detours(Area.of(centre), observer);
        Predicate<Hex> isFree = hex -> open.contains(hex)
                && fromCentre.isDirect(hex)
                && hq.theatre().canStand(observer.type(), hex)
                && hq.intelligence().at(hex).isEmpty()
                && new StandingGround(hq, observer).suits(hex);
        Hex best = hq.theatre().grid().within(centre, escort.isEmpty() ? 0 : LEASH).stream()
                .filter(isFree)
                .max(comparingDouble(hex -> worth(observer, hex, sights, centre, objective)))
                .orElse(observer.hex());
        setOut(observer, best, isFree.and(hex -> hex.distanceTo(centre) <= 2 * LEASH && !isUnderTheirNoses(hex)));
    }

    /** Of a scattered company he keeps to the foremost part, or he would turn from one part to another. */
    private static Hex centreOf(List<Unit> escort, Area objective) {
        Area hexes = Area.of(escort.stream().map(Unit::hex).toList());
        Hex foremost = objective.isEmpty() ? hexes.centre() : hexes.nearestTo(objective.centre());
        return Area.of(hexes.stream()
                        .filter(hex -> hex.distanceTo(foremost) <= 2 * LEASH)
                        .toList())
                .centre();
    }

    /** With a task of his own he goes by its route to its objective, or to where he sees the ground to cover. */
    void carryOut(Unit observer, Team team) {
        UnitTask task = team.task();
        March march = new March(phase, observer).byCoveredWays();
        if (!team.mayAdvance(observer) || !march.along(task.route())) {
            return;
        }
        FirePositions posts = new FirePositions(phase, observer);
        Area watched = task.support().isEmpty() ? task.objective() : task.support();
        UnitDuty duty = phase.duty(observer);
        Hex post = duty.post()
                .or(() -> task.hasOwnObjective()
                        ? posts.toCoverFrom(team.plan(), task.objective(), watched)
                        : posts.toFireOn(team.plan(), watched))
                .orElse(observer.hex());
        duty.takePost(post);
        if (march.to(Area.of(post)) != March.Ending.STOPPED) {
            phase.deploy(observer);
            phase.explain(observer, posts.covers(post, watched) ? HaltReason.OBSERVING : HaltReason.NO_POSITION);
        }
    }

    /** The best place shifts as the units move. One who turned back for each new one would never get anywhere. */
    private void setOut(Unit observer, Hex best, Predicate<Hex> stillServes) {
        March march = new March(phase, observer).byCoveredWays();
        Hex goal = phase.duty(observer)
                .bound()
                .filter(earlier -> !earlier.equals(best) && stillServes.test(earlier))
                .filter(earlier -> march.turnsBack(earlier, best))
                .orElse(best);
        goTo(observer, goal, march);
    }

    private void goTo(Unit observer, Hex goal, March march) {
        boolean isOnHisWay = march.to(Area.of(goal)) == March.Ending.STOPPED;
        phase.duty(observer).bindFor(isOnHisWay ? goal : null);
        if (!isOnHisWay) {
            phase.deploy(observer);
            phase.explain(observer, HaltReason.OBSERVING);
        }
    }

    private boolean isUnderTheirNoses(Hex hex) {
        return phase.hq()
                .intelligence()
                .nearestTo(hex)
                .filter(contact -> contact.hex().distanceTo(hex) <= 2)
                .isPresent();
    }

    private double worth(Unit observer, Hex hex, List<Hex> sights, Hex centre, Area objective) {
        Headquarters hq = phase.hq();
        long seen = sights.stream()
                .filter(sight -> hq.intelligence().sight().isClear(hex, sight))
                .count();
        boolean isOutInFront = !objective.isEmpty() && objective.distanceTo(hex) < objective.distanceTo(centre);
        return 2.0 * Math.min(4, seen)
                + hq.map().height(hex)
                + 2 * hq.theatre().cover(hex).shelter()
                - 0.3 * hex.distanceTo(observer.hex())
                + (observer.isAt(hex) ? WORTH_MOVING : 0)
                - (isUnderTheirNoses(hex) ? 12 : 0)
                - (isOutInFront ? 8 : 0);
    }
}
