package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a turn's new opsheets against sectors and the zones of other formations. */
record ZoneCheck(Headquarters hq, List<SentOpsheet> drafts) {
    /** An opsheet that lays claim to ground. */
    private record Claim(String formation, Opsheet sheet) {}

    private record Trespass(Area hexes, Words label, Words message, Finding.@Nullable Remedy remedy) {
        Trespass(Area hexes, Words label, Words message) {
            this(hexes, label, message, null);
        }
    }

    /**
     * Neighbours who shift their boundary together must not trip over each other's old zones. So an opsheet that is
     * being replaced does not count; but when its replacement is set aside it counts again, and all are looked at anew.
     */
    void check() {
        Set<SentOpsheet> faulted = new HashSet<>();
        boolean changed = hq.rules().zones().bindMovement();
        while (changed) {
            changed = false;
            for (SentOpsheet draft : drafts) {
                List<Trespass> faults = faulted.contains(draft) ? List.of() : faults(draft);
                if (!faults.isEmpty()) {
                    faults.forEach(fault -> draft.checked()
                            .error(
                                    HouseRule.BOUNDARIES,
                                    draft.sheet().all(Clause.Zone.class).get(0),
                                    fault.message(),
                                    fault.remedy())
                            .at(fault.hexes(), fault.label()));
                    faulted.add(draft);
                    changed = true;
                }
            }
        }
    }

    private List<Trespass> faults(SentOpsheet draft) {
        Area zone = draft.sheet().zone();
        List<Trespass> faults = new ArrayList<>();
        for (Claim other : claims(drafts.subList(0, drafts.indexOf(draft)))) {
            Area shared = zone.sharedWith(other.sheet().zone());
            if (!other.formation().equals(draft.formation()) && !shared.isEmpty() && !declaresPassage(draft, other)) {
                Finding.Remedy passage =
                        hq.rules().zones().canBePassed() ? new Finding.Remedy("pass-through", other.formation()) : null;
                faults.add(new Trespass(
                        shared,
                        say("label.overlaps", other.sheet().name()),
                        say(
                                "zone.overlap",
                                other.sheet().name(),
                                hq.side().nameOf(other.formation()),
                                sample(shared),
                                passage != null,
                                other.formation()),
                        passage));
            }
        }
        Area sector = hq.directives().sectors().get(draft.formation());
        Area outside = sector == null ? Area.NONE : zone.minus(sector).minus(openedBy(draft.formation()));
        if (!outside.isEmpty()) {
            faults.add(new Trespass(
                    outside, say("label.outside-the-sector"), say("zone.outside-sector", sample(outside))));
        }
        return faults;
    }

    private boolean declaresPassage(SentOpsheet draft, Claim other) {
        return hq.rules().zones().canBePassed()
                && (draft.sheet().passesThrough(other.formation())
                        || other.sheet().passesThrough(draft.formation()));
    }

    /** The ground of the neighbours who let a formation through. */
    private Area openedBy(String formation) {
        return claims(drafts).stream()
                .filter(claim ->
                        hq.rules().zones().canBePassed() && claim.sheet().letsThrough(formation))
                .map(claim ->
                        claim.sheet().zone().plus(hq.directives().sectors().getOrDefault(claim.formation(), Area.NONE)))
                .reduce(Area.NONE, Area::plus);
    }

    private List<Claim> claims(List<SentOpsheet> counted) {
        return Stream.concat(
                        hq
                                .plans()
                                .withAmendments(plan -> plan.status() != Plan.Status.FAILING && !isBeingReplaced(plan))
                                .stream()
                                .map(plan -> new Claim(plan.formation(), plan.sheet())),
                        counted.stream()
                                .filter(draft -> draft.checked().isSound())
                                .map(draft -> new Claim(draft.formation(), draft.sheet())))
                .toList();
    }

    private boolean isBeingReplaced(Plan plan) {
        List<Opsheet> newer = drafts.stream()
                .filter(draft -> draft.checked().isSound() && draft.formation().equals(plan.formation()))
                .map(SentOpsheet::sheet)
                .toList();
        return plan.isPending()
                ? newer.stream().anyMatch(sheet -> sheet.name().equals(plan.name()))
                : hq.plans().members(plan).stream()
                        .allMatch(unit -> newer.stream()
                                .anyMatch(sheet -> sheet.units().contains(unit.id())
                                        && (!sheet.isStandby() || sheet.name().equals(plan.name()))));
    }

    private Words sample(Area area) {
        return area.rectangles().size() <= 3
                ? Words.verbatim(hq.theatre().grid().label(area))
                : say("zone.hexes-around", area.size(), hq.map().label(area.centre()));
    }

    /** Once the turn's opsheets are accepted: whether they replace this one. */
    boolean isLeftBehind(Plan plan) {
        return drafts.stream().noneMatch(draft -> draft.isTextOf(plan)) && isBeingReplaced(plan);
    }
}
