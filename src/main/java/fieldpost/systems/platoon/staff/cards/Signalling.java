package fieldpost.systems.platoon.staff.cards;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.Plan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What one HQ's flare means to the units of its front. */
public record Signalling(Headquarters hq, String seat, HqOrder.Signal signal) {

    private List<Unit> front() {
        ChainOfCommand chain = new ChainOfCommand(hq);
        return hq.roster()
                .where(unit -> unit.isOnMap()
                        && (seat.equals(chain.regiment())
                                || chain.over(unit.formation()).equals(seat)));
    }

    /** Where its HQ stands, or else the first of its units. */
    public Optional<Hex> origin() {
        return new ChainOfCommand(hq)
                .onMap(seat)
                .or(() -> front().stream().findFirst())
                .map(Unit::hex);
    }

    /** Those whose order it would change. */
    public List<Unit> concerned() {
        return front().stream()
                .filter(unit -> unit.kind() != UnitKind.OBSERVER
                        && !hq.plans().duty(unit).isFallingBack()
                        && !mustDefend(unit))
                .filter(unit -> switch (signal) {
                    case ATTACK ->
                        defends(unit)
                                && (arrangedAttack(unit).isPresent()
                                        || nearestEnemy(unit).isPresent());
                    case DEFEND ->
                        hq.plans()
                                .of(unit)
                                .filter(plan -> plan.type() == OpsheetType.ATTACK)
                                .isPresent();
                    case WITHDRAW -> defends(unit);
                })
                .toList();
    }

    private boolean mustDefend(Unit unit) {
        ChainOfCommand chain = new ChainOfCommand(hq);
        return hq.rules().command().byCards()
                && (ChainOfCommand.isArtillery(unit)
                        || chain.isLost(chain.over(unit.formation()))
                        || Objects.equals(hq.cards().reverted().get(unit.id()), hq.turn() - 1));
    }

    private boolean defends(Unit unit) {
        return hq.plans().of(unit).map(plan -> plan.type().isDefence()).orElse(true);
    }

    /** A flare carries no words, so it can start only what was arranged before. */
    private Optional<Plan> arrangedAttack(Unit unit) {
        return hq
                .plans()
                .where(plan -> plan.isPending()
                        && plan.type() == OpsheetType.ATTACK
                        && plan.since() < hq.turn()
                        && hq.plans().members(plan).contains(unit))
                .stream()
                .findFirst();
    }

    private Optional<Hex> nearestEnemy(Unit unit) {
        Area zone =
                hq.plans().of(unit).map(hq.boundaries()::openTo).orElse(hq.map().whole());
        List<Plan> neighbours = hq.boundaries().neighbours(unit.formation());
        return hq.intelligence().contacts().stream()
                .map(Contact::hex)
                .filter(hex -> zone.contains(hex)
                        && neighbours.stream().noneMatch(other -> other.zone().contains(hex)))
                .min(comparingInt(unit.hex()::distanceTo));
    }

    public void obey(List<Unit> units) {
        DefaultOrders staff = new DefaultOrders(hq);
        hq.cards().ordered().addAll(Unit.ids(units));
        switch (signal) {
            case ATTACK -> attack(units);
            case DEFEND -> staff.defend(units);
            case WITHDRAW -> {
                staff.defend(units.stream()
                        .filter(unit -> hq.plans().of(unit).isEmpty())
                        .toList());
                grouped(units, hq.plans()::of)
                        .forEach((plan, members) ->
                                hq.plans().failures().declare(plan.orElseThrow(), members, FailureCause.FLARE));
            }
        }
    }

    private static <K> Map<K, List<Unit>> grouped(List<Unit> units, Function<Unit, K> key) {
        return units.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    }

    private void attack(List<Unit> units) {
        DefaultOrders staff = new DefaultOrders(hq);
        grouped(units, this::arrangedAttack).forEach((arranged, party) -> {
            if (arranged.isPresent()) {
                launch(arranged.get(), party);
            } else {
                staff.byCompany(party)
                        .forEach(company -> nearestEnemy(company.get(0))
                                .ifPresent(hex -> staff.impose(
                                        OpsheetType.ATTACK, company, List.of(Waypoint.at(hex, hq.map())))));
            }
        });
    }

    /** Observers go with the attack, and the opsheet goes on waiting for those that missed the flare. */
    private void launch(Plan plan, List<Unit> party) {
        Map<Boolean, List<Unit>> going = hq.plans().members(plan).stream()
                .collect(Collectors.partitioningBy(unit -> party.contains(unit) || unit.kind() == UnitKind.OBSERVER));
        List<Unit> left = going.getOrDefault(false, List.of());
        hq.plans().impose(plan.formation(), plan.sheet(), going.getOrDefault(true, List.of()));
        if (left.isEmpty()) {
            hq.plans().drop(plan);
        } else {
            plan.amend(plan.sheet().forUnits(Unit.ids(left)));
        }
    }
}
