package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Warns of half an agreement, once the turn's opsheets are accepted. A neighbour who has no opsheet has yet to say
 * what he means to do, and is not held to have refused.
 *
 * @param drafts with those that are set aside, since the lack of leave may be their fault
 * @param stands whether a plan will still be there when the turn's opsheets have taken effect
 */
record AgreementCheck(Headquarters hq, List<SentOpsheet> drafts, Predicate<Plan> stands) {

    void check(SentOpsheet sent) {
        RulesInForce rules = hq.rules();
        for (Clause clause : sent.sheet().clauses()) {
            if (clause instanceof Clause.PassThrough pass) {
                checkPassage(sent, pass);

            } else if (clause instanceof Clause.FireInto fire && rules.zones().bindFire()) {
                checkFire(sent, fire);
            } else if (clause instanceof Clause.AllowFire allow
                    && rules.zones().bindFire()
                    && sent.sheet().zone().overlaps(allow.area())) {
                checkWanted(sent, allow);
            }
        }
    }

    private Stream<Plan> plansOf(String formation) {
        return hq
                .plans()
                .withAmendments(plan -> plan.formation().equals(formation) && plan.status() != Plan.Status.FAILING)
                .stream();
    }

    private void checkPassage(SentOpsheet sent, Clause.PassThrough pass) {
        if (!hq.rules().zones().canBePassed()) {
            sent.checked().warn(HouseRule.PASS_THROUGH, pass, say("idle.passage"));
            return;
        }
        Area zone = sent.sheet().zone();
        String name = hq.side().nameOf(pass.formation());
        plansOf(pass.formation())
                .filter(host -> stands.test(host)
                        && host.zone().overlaps(zone)
                        && !host.sheet().letsThrough(sent.formation()))
                .findFirst()
                .ifPresent(host -> sent.checked()
                        .warn(
                                HouseRule.PASS_THROUGH,
                                pass,
                                say("zone.not-let-through", name, sent.formation(), host.name()))
                        .at(host.zone().sharedWith(zone), say("label.not-let-through")));
    }

    /** Ground that both zones share needs no leave. */
    private void checkFire(SentOpsheet sent, Clause.FireInto fire) {
        Area asked = fire.area().minus(sent.sheet().zone());
        for (Plan host : plansOf(fire.formation()).filter(stands).toList()) {
            Area refused =
                    asked.sharedWith(host.zone()).where(hex -> !host.sheet().allowsFire(sent.formation(), hex));
            if (!refused.isEmpty()) {
                String name = hq.side().nameOf(fire.formation());
                String hexes = hq.theatre().grid().label(refused);
                sent.checked()
                        .warn(
                                HouseRule.CROSS_BOUNDARY_FIRE,
                                fire,
                                say("zone.fire-not-allowed", name, sent.formation(), hexes, host.name()))
                        .at(refused, say("label.no-leave-to-fire"));
                return;
            }
        }
    }

    /** Leave to fire is of no use unasked. Leave to pass is: it spares the neighbour's strays. */
    private void checkWanted(SentOpsheet sent, Clause.AllowFire leave) {
        String guest = leave.formation();
        List<Opsheet> his = Stream.concat(
                        plansOf(guest).map(Plan::sheet),
                        drafts.stream()
                                .filter(draft -> draft.formation().equals(guest))
                                .map(SentOpsheet::sheet))
                .toList();
        if (!his.isEmpty()
                && his.stream().noneMatch(sheet -> leave.area().any(hex -> sheet.firesInto(sent.formation(), hex)))) {
            sent.checked()
                    .warn(
                            HouseRule.CROSS_BOUNDARY_FIRE,
                            leave,
                            say("zone.not-asked", hq.side().nameOf(guest), "fire-into", sent.formation()));
        }
    }
}
