package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a planned barrage, and books its battery. */
record BarrageCheck(Headquarters hq, CheckedStatement checked, Barrage barrage) {

    private static final int TOO_LIGHT = 75;

    void take() {
        List<Battery> all = hq.requests().batteries();
        all.stream()
                .filter(each -> each.id().equals(barrage.battery()))
                .findFirst()
                .ifPresentOrElse(
                        this::book,
                        () -> checked.impossible(
                                SupplementRule.PLANNED_BARRAGE,
                                noSuchBattery(all.stream().map(Battery::id).toList())));
    }

    private Words noSuchBattery(List<String> known) {
        Words advice = known.isEmpty() ? say("order.remove-line") : say("order.name-one", Words.or(known));
        return say("order.no-battery", barrage.battery(), advice);
    }

    private void book(Battery battery) {
        unfit(battery)
                .or(this::untimely)
                .or(this::taken)
                .ifPresent(fault -> checked.error(SupplementRule.PLANNED_BARRAGE, fault));
        hq.boundaries()
                .objection(checked.seat(), barrage.hex())
                .ifPresent(objection -> checked.error(
                                HouseRule.CROSS_BOUNDARY_FIRE, say("order.other-target", Words.of(objection)))
                        .at(Area.of(barrage.hex()), say("label.no-leave-to-fire")));
        if (!checked.isSound()) {
            return;
        }
        int booked = others().mapToInt(other -> other.lastTurn() - Math.max(other.from(), hq.turn()) + 1)
                .sum();
        if (battery.highExplosive() < booked + barrage.turns()) {
            checked.warn(
                    SupplementRule.PLANNED_BARRAGE,
                    say("barrage.short-of-shells", battery.id(), booked + barrage.turns(), battery.highExplosive()));
        }
        SupplementCheck.warnOfFriends(hq, checked, SupplementRule.PLANNED_BARRAGE, barrage.hex());
        hq.requests().plan(checked.seat(), barrage, checked.waived());
    }

    private Optional<Words> unfit(Battery battery) {
        Words instead = say("barrage.heavier-guns", TOO_LIGHT);
        if (battery.mortars()) {
            return Optional.of(say("barrage.mortars", battery.id(), instead));
        } else if (battery.guns() == 1) {
            return Optional.of(say("barrage.single-gun", battery.id(), instead));
        } else if (battery.calibre() <= TOO_LIGHT) {
            return Optional.of(say("barrage.light-guns", battery.id(), battery.calibre(), instead));
        }
        return Optional.of(say("barrage.no-shells", battery.id())).filter(fault -> battery.highExplosive() == 0);
    }

    private Optional<Words> untimely() {
        int earliest = hq.turn() == 0 ? 1 : hq.turn() + hq.theatre().number(PlatoonNumber.BARRAGE_NOTICE);
        boolean standsAlready = hq.requests().barragesToCome().stream()
                .anyMatch(planned -> planned.formation().equals(checked.seat())
                        && planned.barrage().equals(barrage));
        int last = hq.theatre().timetable().turns();
        if (barrage.from() < earliest && !standsAlready) {
            return Optional.of(say("barrage.too-soon", earliest));
        }
        return Optional.of(say("barrage.too-late", last)).filter(fault -> barrage.from() > last);
    }

    private Optional<Words> taken() {
        String owner = hq.directives().dedicated().getOrDefault(barrage.battery(), checked.seat());
        if (hq.rules().support().byPriority() && !owner.equals(checked.seat())) {
            return Optional.of(
                    say("barrage.dedicated", barrage.battery(), hq.side().nameOf(owner)));
        }
        return others().filter(other -> other.from() <= barrage.lastTurn() && barrage.from() <= other.lastTurn())
                .map(other -> say("barrage.busy", barrage.battery(), other.id(), other.when()))
                .findFirst();
    }

    /** The battery's barrages, but for the one that this replaces. */
    private Stream<Barrage> others() {
        return hq.requests().barragesToCome().stream()
                .filter(planned -> !(planned.formation().equals(checked.seat())
                        && planned.barrage().id().equals(barrage.id())))
                .map(SupportRequests.Planned::barrage)
                .filter(other -> other.battery().equals(barrage.battery()));
    }
}
