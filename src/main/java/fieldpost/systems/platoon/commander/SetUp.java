package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Deploys what a formation may place itself: each unit as near to its goal as there is room, and in cover. */
record SetUp(Briefing briefing, Decision decision) {

    private static final int MORTARS_BACK = 6;

    List<String> deployments() {
        Headquarters hq = briefing.hq();
        Map<Hex, List<Unit>> placed = new HashMap<>();
        List<String> lines = new ArrayList<>();
        Carriers carriers = new Carriers(hq);
        for (Wave wave : hq.turn() == 0 ? decision.wavesOf(briefing.seat()) : List.<Wave>of()) {
            Area goal = decision.goalOf(wave).area();
            for (Unit unit : wave.units().stream().filter(hq.side()::isFree).toList()) {
                Spacing spacing = hq.theatre()
                        .tables()
                        .spacing(
                                unit,
                                hex -> Stream.concat(
                                                placed.getOrDefault(hex, List.of()).stream(),
                                                hq.roster().at(hex).stream()
                                                        .filter(other -> !briefing.commands(other)
                                                                || !hq.side().isFree(other)))
                                        .toList());
                placesFor(unit).stream()
                        .filter(hex -> hq.theatre().canStand(unit.type(), hex)
                                && !hq.theatre().isWading(hex)
                                && (unit.isDue() || spacing.fits(hex)))
                        .max(comparingDouble(hex -> worth(unit, hex, goal)))
                        .ifPresent(hex -> {
                            placed.computeIfAbsent(hex, key -> new ArrayList<>())
                                    .add(unit);
                            boolean stays = goal.contains(hex) || unit.kind() == UnitKind.MORTAR;
                            String mode = stays ? (unit.mode() == UnitMode.MOVE ? " fire" : "") : " move";
                            lines.add(line(unit, hex, mode));
                            for (Unit carrier : carriers.goingWith(List.of(unit))) {
                                placeNear(hex, carrier).ifPresent(beside -> {
                                    placed.computeIfAbsent(beside, key -> new ArrayList<>())
                                            .add(carrier);
                                    lines.add(line(carrier, beside, mode));
                                });
                            }
                        });
            }
        }
        return lines;
    }

    private String line(Unit unit, Hex hex, String mode) {
        return "deploy " + unit.id() + " at " + briefing.grid().label(hex) + mode + "\n";
    }

    /** For a carrier: with its load, or as near as it can stand. */
    private Optional<Hex> placeNear(Hex hex, Unit carrier) {
        return placesFor(carrier).stream()
                .filter(each -> briefing.hq().side().isFree(carrier)
                        && briefing.theatre().canStand(carrier.type(), each))
                .min(comparingInt(hex::distanceTo));
    }

    /** An attached unit deploys in the area of the formation that it comes from, which is the one that it stands in. */
    private Area placesFor(Unit unit) {
        Area area = briefing.hq().side().setUp().areaOf(unit.formation());
        return unit.isDue() ? SetUpAreas.entries(area, briefing.grid()) : area;
    }

    private double worth(Unit unit, Hex hex, Area goal) {
        double far = unit.kind() == UnitKind.MORTAR
                ? Math.abs(goal.distanceTo(hex) - MORTARS_BACK) / 4.0
                : briefing.theatre().distances().to(goal, unit.type()).movesFrom(hex);
        return 0.1 * briefing.theatre().cover(hex).shelter() - far;
    }
}
