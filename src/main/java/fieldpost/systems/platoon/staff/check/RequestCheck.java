package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Wording;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks requests for artillery, air strikes and interdiction. Whether they are granted is settled later. */
final class RequestCheck {
    private final Headquarters hq;
    private final Set<List<String>> named = new HashSet<>();

    RequestCheck(Headquarters hq) {
        this.hq = hq;
    }

    void take(CheckedStatement paper, Request request) {
        Hex hex = request.hex();
        if (!named.add(List.of(paper.seat(), request.id()))) {
            paper.error(
                    request.isAir() ? HouseRule.AIR_SUPPORT : BaseRule.ARTILLERY,
                    "Two requests are named \"" + request.id() + "\". Give this one another name.");
        }
        hq.boundaries()
                .objection(paper.seat(), hex)
                .ifPresent(objection -> paper.error(
                                HouseRule.CROSS_BOUNDARY_FIRE, Wording.of(objection) + ". Choose another target.")
                        .at(Area.of(hex), "no leave to fire"));
        if (request.isAir() && !hq.rules().support().directAir()) {
            paper.error(HouseRule.AIR_SUPPORT, "This game has no direct air support. Remove the request.");
        } else if (request.isAir()) {
            AirAllotment.endangered(hq, hex)
                    .ifPresent(friend -> paper.error(
                                    HouseRule.AIR_SAFETY,
                                    friend + " is at " + hq.map().label(friend.hex())
                                            + ", too near for aircraft. Choose a hex at least 2 from any friend.")
                            .at(Area.of(hex), "too near friends"));
        } else if (!request.isSmoke()) {
            List<Unit> near =
                    hq.roster().where(unit -> unit.isOnMap() && unit.hex().distanceTo(hex) <= 1);
            if (!near.isEmpty()) {
                paper.warn(
                                BaseRule.ARTILLERY,
                                "These shells would fall on " + hq.nameOf(near)
                                        + " too. Aim at least 2 hexes from friends to be safer.")
                        .at(Area.of(near.stream().map(Unit::hex).toList()), "under own shells");
            }
        }
        if (paper.isSound()) {
            hq.requests().ask(paper.seat(), request);
        }
    }

    void take(CheckedStatement paper, Barrage barrage) {
        if (named.add(List.of(paper.seat(), barrage.id()))) {
            new BarrageCheck(hq, paper, barrage).take();
        } else {
            paper.error(
                    SupplementRule.PLANNED_BARRAGE,
                    "Two requests are named \"" + barrage.id() + "\". Give this one another name.");
        }
    }

    void take(CheckedStatement paper, Interdict request) {
        if (!hq.rules().support().interdiction()) {
            paper.error(HouseRule.INTERDICTION, "This game has no interdiction. Remove the request.");
        }
        request.targets().stream()
                .filter(kind -> UnitKind.named(kind).isEmpty())
                .forEach(kind -> paper.error(Finding.SYNTAX, paper.statement().line(), unknownKind(kind)));
        if (paper.isSound()) {
            hq.requests().ask(paper.seat(), request);
        }
    }

    static String unknownKind(String word) {
        return "\"" + word + "\" is no kind of unit. Write "
                + Names.list(Arrays.stream(UnitKind.values()).map(UnitKind::key).toList(), "or") + ".";
    }
}
