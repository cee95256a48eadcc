package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.BattleFacts.SetAside;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks requests for artillery, air strikes and interdiction. Whether they are granted is settled later. */
final class RequestCheck {
    private final Headquarters hq;
    private final Set<List<String>> named = new HashSet<>();

    RequestCheck(Headquarters hq) {
        this.hq = hq;
    }

    void take(CheckedStatement checked, Request request) {
        Hex hex = request.hex();
        if (!named.add(List.of(checked.seat(), request.id()))) {
            checked.impossible(
                    request.isAir() ? HouseRule.AIR_SUPPORT : BaseRule.ARTILLERY,
                    say("request.same-name", request.id()));
        }
        hq.boundaries()
                .objection(checked.seat(), hex)
                .ifPresent(objection -> checked.error(
                                HouseRule.CROSS_BOUNDARY_FIRE, say("order.other-target", Words.of(objection)))
                        .at(Area.of(hex), say("label.no-leave-to-fire")));
        if (request.isAir() && !hq.rules().support().directAir()) {
            checked.impossible(HouseRule.AIR_SUPPORT, say("request.no-air"));
        } else if (request.isAir()) {
            AirAllotment.endangered(hq, hex)
                    .ifPresent(friend -> checked.error(
                                    HouseRule.AIR_SAFETY,
                                    say("request.too-near", friend, hq.map().label(friend.hex())))
                            .at(Area.of(hex), say("label.too-near-friends")));
        } else if (request.isIllum()) {
            checkLight(checked, request);
        } else if (!request.isSmoke()) {
            List<Unit> near =
                    hq.roster().where(unit -> unit.isOnMap() && unit.hex().distanceTo(hex) <= 1);
            if (!near.isEmpty()) {
                checked.warn(BaseRule.ARTILLERY, say("request.under-own-shells", hq.nameOf(near)))
                        .at(Area.of(near.stream().map(Unit::hex).toList()), say("label.under-own-shells"));
            }
        }
        if (request.from() > hq.theatre().timetable().turns()) {
            checked.warn(
                    request.isAir() ? HouseRule.AIR_SUPPORT : BaseRule.ARTILLERY,
                    CommonMessages.say(
                            "never.turn",
                            request.from(),
                            hq.theatre().timetable().turns()));
        }
        if (checked.isSound()) {
            hq.requests().ask(checked.seat(), request, checked.waived());
        }
    }

    private void checkLight(CheckedStatement checked, Request request) {
        Request put = request.notBefore(Math.max(1, hq.turn()));
        List<Unit> shown = hq.roster().in(hq.theatre().litFrom(request.hex()));
        if (!hq.requests().hasIllum()) {
            checked.warn(BaseRule.LIGHT, say("request.no-illum"));
        } else if (IntStream.rangeClosed(put.from(), put.lastTurn())
                .noneMatch(hq.theatre().timetable()::isNight)) {
            checked.warn(BaseRule.LIGHT, say("request.not-night", put.from()));
        } else if (!shown.isEmpty()) {
            checked.warn(BaseRule.LIGHT, say("request.lights-friends", hq.nameOf(shown)))
                    .at(Area.of(shown.stream().map(Unit::hex).toList()), say("label.in-own-light"));
        }
    }

    void take(CheckedStatement checked, Barrage barrage) {
        if (named.add(List.of(checked.seat(), barrage.id()))) {
            new BarrageCheck(hq, checked, barrage).take();
        } else {
            checked.impossible(SupplementRule.PLANNED_BARRAGE, say("request.same-name", barrage.id()));
        }
    }

    void take(CheckedStatement checked, Interdict request) {
        if (!hq.rules().support().interdiction()) {
            checked.impossible(HouseRule.INTERDICTION, say("request.no-interdiction"));
        }
        request.targets().stream()
                .filter(kind -> UnitKind.named(kind).isEmpty())
                .forEach(kind ->
                        checked.error(Finding.SYNTAX, checked.statement().line(), unknownKind(kind)));
        if (checked.isSound()) {
            hq.requests().ask(checked.seat(), request);
        }
    }

    static Words unknownKind(String word) {
        return say(
                "request.unknown-kind",
                word,
                Names.list(Arrays.stream(UnitKind.values()).map(UnitKind::key).toList(), "or"));
    }

    /** Under Support, where its commander will look for it. */
    void tellIfSetAside(CheckedStatement checked) {
        checked.findings().stream().filter(Finding::isError).findFirst().ifPresent(error -> {
            Fact news = null;
            if (checked.order() instanceof Request request) {
                news = new SetAside(request.id(), request.what(), error.message());
            } else if (checked.order() instanceof Barrage barrage) {
                news = new SetAside(barrage.id(), barrage.what(), error.message());
            }
            if (news != null) {
                hq.journal()
                        .tell(
                                Topic.SUPPORT,
                                checked.seat(),
                                news,
                                new Working(error.rule(), List.of(), List.of(), List.of(), error.message()));
            }
        });
    }
}
