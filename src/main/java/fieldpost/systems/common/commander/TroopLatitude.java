package fieldpost.systems.common.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.common.commander.CommonBriefing.Enemy;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.Spacing;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where a seat may send each troop of its side, or must take it to be going. */
record TroopLatitude(CommonBriefing briefing, Appointment appointment) {
    /** With no prize to be had, the enemy is sought where he is, or else on the far side of the map. */
    List<Prize> prizes() {
        if (!briefing.prizes().isEmpty()) {
            return briefing.prizes();
        }
        List<Hex> enemy =
                briefing.enemies().stream().map(each -> each.contact().hex()).toList();
        Hex sought = enemy.isEmpty()
                ? briefing.map().grid().opposite(briefing.base())
                : Area.of(enemy).centre();
        return List.of(briefing.ground(Area.of(sought)));
    }

    /** The overall commander is bound by no mission that he has given. */
    Optional<Mission> missionOf(Troop troop) {
        return Optional.ofNullable(briefing.book().missions().get(troop.formation()))
                .filter(mission -> !appointment.seat().isOverall());
    }

    /** Whether its orders stand: they are a person's or already sent, or a stand-in has no need to change them. */
    boolean isSettled(Troop troop) {
        String formation = troop.formation();
        if (appointment.manner() == Appointment.Manner.STAND_IN) {
            return !formation.equals(appointment.seat().id())
                    || briefing.book().of(troop.id()).isPresent()
                    || troop.hidden()
                    || prizes().stream().anyMatch(prize -> troop.isIn(prize.area()));
        }
        return !appointment.seat().isOverall()
                && !formation.equals(appointment.seat().id())
                && (!appointment.computerSeats().contains(formation)
                        || appointment.colleagues().stream()
                                .anyMatch(sent -> sent.seat().equals(formation)));
    }

    /** None if it is to have no part in any. */
    List<Prize> openTo(Troop troop) {
        if (isSettled(troop)) {
            return those(prize -> prize.area().distanceTo(briefing.goalOf(troop).centre()) <= Spacing.WIDEST_RING);
        }
        List<Prize> open =
                missionOf(troop).map(mission -> within(mission, troop)).orElse(prizes());
        return orElse(open.stream().filter(prize -> isGarrison(troop, prize)).toList(), open);
    }

    /** Ground that is held keeps one troop, the weakest, and as many more as match the enemy who could fall on it. */
    private boolean isGarrison(Troop troop, Prize prize) {
        double threat = briefing.enemies().stream()
                .filter(enemy -> prize.area().distanceTo(enemy.contact().hex()) <= troop.pace())
                .filter(enemy -> those(other -> !other.equals(prize)
                                && other.area().contains(enemy.contact().hex()))
                        .isEmpty())
                .mapToDouble(Enemy::power)
                .sum();
        double others = briefing.troops().stream()
                .filter(each -> each.isIn(prize.area()))
                .sorted(Comparator.comparingDouble(Troop::power))
                .takeWhile(each -> !each.equals(troop))
                .mapToDouble(Troop::power)
                .sum();
        return troop.isIn(prize.area()) && others <= threat;
    }

    private List<Prize> within(Mission mission, Troop troop) {
        if (mission.task() == Mission.Task.RESERVE) {
            return List.of();
        } else if (!mission.area().isEmpty()) {
            return orElse(
                    those(prize -> mission.area().containsAll(prize.area())), List.of(briefing.ground(mission.area())));
        } else if (mission.task() == Mission.Task.ATTACK) {
            return orElse(those(prize -> !isManned(prize) || troop.isIn(prize.area())), prizes());
        }
        return orElse(those(this::isManned), List.of(briefing.ground(Area.of(troop.hex()))));
    }

    private boolean isManned(Prize prize) {
        return briefing.troops().stream().anyMatch(troop -> troop.isIn(prize.area()));
    }

    private List<Prize> those(Predicate<Prize> test) {
        return prizes().stream().filter(test).toList();
    }

    private static List<Prize> orElse(List<Prize> first, List<Prize> second) {
        return first.isEmpty() ? second : first;
    }
}
