package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Wording;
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
record BarrageCheck(Headquarters hq, CheckedStatement paper, Barrage barrage) {

    private static final int TOO_LIGHT = 75;

    void take() {
        List<Battery> all = hq.requests().batteries();
        all.stream()
                .filter(each -> each.id().equals(barrage.battery()))
                .findFirst()
                .ifPresentOrElse(
                        this::book,
                        () -> paper.error(
                                SupplementRule.PLANNED_BARRAGE,
                                "Your side has no battery \"" + barrage.battery() + "\". "
                                        + (all.isEmpty()
                                                ? "Remove the line."
                                                : "Name "
                                                        + Names.list(
                                                                all.stream()
                                                                        .map(Battery::id)
                                                                        .toList(),
                                                                "or") + ".")));
    }

    private void book(Battery battery) {
        unfit(battery)
                .or(this::untimely)
                .or(this::taken)
                .ifPresent(fault -> paper.error(SupplementRule.PLANNED_BARRAGE, fault));
        hq.boundaries()
                .objection(paper.seat(), barrage.hex())
                .ifPresent(objection -> paper.error(
                                HouseRule.CROSS_BOUNDARY_FIRE, Wording.of(objection) + ". Choose another target.")
                        .at(Area.of(barrage.hex()), "no leave to fire"));
        if (!paper.isSound()) {
            return;
        }
        int booked = others().mapToInt(other -> other.lastTurn() - Math.max(other.from(), hq.turn()) + 1)
                .sum();
        if (battery.highExplosive() < booked + barrage.turns()) {
            paper.warn(
                    SupplementRule.PLANNED_BARRAGE,
                    "The barrages of " + battery.id() + " need " + (booked + barrage.turns())
                            + " missions of high explosive, and it has " + battery.highExplosive()
                            + ". It will stop early.");
        }
        SupplementCheck.warnOfFriends(hq, paper, SupplementRule.PLANNED_BARRAGE, barrage.hex());
        hq.requests().plan(paper.seat(), barrage);
    }

    private Optional<String> unfit(Battery battery) {
        String instead = " Name a battery of guns of more than " + TOO_LIGHT + " mm, or ask for ordinary artillery.";
        if (battery.mortars()) {
            return Optional.of(battery.id() + " has mortars, which fire no barrage." + instead);
        } else if (battery.guns() == 1) {
            return Optional.of(battery.id() + " is a single gun, which fires no barrage." + instead);
        } else if (battery.calibre() <= TOO_LIGHT) {
            return Optional.of(battery.id() + " has guns of only " + battery.calibre() + " mm." + instead);
        }
        return Optional.of(battery.id() + " has no high explosive left. Name another battery.")
                .filter(fault -> battery.highExplosive() == 0);
    }

    private Optional<String> untimely() {
        int earliest = hq.turn() == 0 ? 1 : hq.turn() + hq.theatre().figure(PlatoonNumber.BARRAGE_NOTICE);
        boolean standsAlready =
                hq.requests().barragesToCome().contains(new SupportRequests.Planned(paper.seat(), barrage));
        int last = hq.theatre().timetable().turns();
        if (barrage.from() < earliest && !standsAlready) {
            return Optional.of("A barrage is planned in advance. Begin this one in turn " + earliest + " or later.");
        }
        return Optional.of("The game ends with turn " + last + ". Begin the barrage sooner.")
                .filter(fault -> barrage.from() > last);
    }

    private Optional<String> taken() {
        String owner = hq.directives().dedicated().getOrDefault(barrage.battery(), paper.seat());
        if (hq.rules().support().byPriority() && !owner.equals(paper.seat())) {
            return Optional.of(
                    barrage.battery() + " is dedicated to " + hq.side().nameOf(owner) + ". Name another battery.");
        }
        return others().filter(other -> other.from() <= barrage.lastTurn() && barrage.from() <= other.lastTurn())
                .map(other -> barrage.battery() + " fires the barrage " + other.id() + " in " + other.when()
                        + ", and can have only one target. Choose other turns, or another battery.")
                .findFirst();
    }

    /** The battery's barrages, but for the one that this replaces. */
    private Stream<Barrage> others() {
        return hq.requests().barragesToCome().stream()
                .filter(planned -> !(planned.formation().equals(paper.seat())
                        && planned.barrage().id().equals(barrage.id())))
                .map(SupportRequests.Planned::barrage)
                .filter(other -> other.battery().equals(barrage.battery()));
    }
}
