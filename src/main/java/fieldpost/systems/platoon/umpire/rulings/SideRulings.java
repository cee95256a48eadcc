package fieldpost.systems.platoon.umpire.rulings;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.staff.BattleFacts.RefereeChanged;
import fieldpost.systems.platoon.staff.BattleFacts.RefereeMined;
import fieldpost.systems.platoon.staff.BattleFacts.RefereePlaced;
import fieldpost.systems.platoon.staff.BattleFacts.Rescheduled;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The rulings about one side. Each gives its fault, if it has one, and then changes nothing. */
record SideRulings(Battlefield field, Army army) {

    Optional<Words> apply(RulingSyntax.OnSide ruling) {
        if (ruling instanceof RulingSyntax.Put put) {
            return place(put);
        } else if (ruling instanceof RulingSyntax.Change change) {
            return change(change);
        } else if (ruling instanceof RulingSyntax.Reschedule change) {
            return reschedule(change);
        } else if (ruling instanceof RulingSyntax.Reinforce more) {
            return reinforce(more);

        } else if (ruling instanceof RulingSyntax.Mine mine) {
            return mine(mine);
        } else if (ruling instanceof RulingSyntax.Overrule overrule) {
            army.overruled().put(overrule.request(), overrule.granted());
        }
        return Optional.empty();
    }

    private boolean isSecret() {
        return field.rules().command().reinforcementsChangeInSecret();
    }

    private Optional<Words> mine(RulingSyntax.Mine mine) {
        String hexes = field.theatre().grid().label(mine.hexes());
        Area meant = army.minefields().hexes().plus(army.hq().mines().own());
        // A ruling made before the start is applied to the deployment, and once more in turn 0.
        if (mine.removed() && field.turn() > 0 && !meant.overlaps(mine.hexes())) {
            return Optional.of(say("ruling.no-mines", army.name(), hexes));
        } else if (mine.removed()) {
            army.minefields().lift(mine.hexes());
        } else {
            army.minefields().lay(mine.hexes());
        }
        army.journal().tell(Observation.Topic.HEADLINE, "", new RefereeMined(hexes, mine.removed()));
        return Optional.empty();
    }

    private Optional<Words> place(RulingSyntax.Put put) {
        List<Unit> units = army.roster().named(put.who()).stream()
                .filter(unit -> !unit.isGone())
                .toList();
        List<Unit> moving = units.stream()
                .filter(unit -> unit.isOnMap() && !unit.isAt(put.hex()))
                .toList();
        List<String> unannounced = unannounced(put.who());
        if (units.isEmpty() && unannounced.isEmpty()) {
            return Optional.of(say("ruling.no-unit", army.hq().side().name(), put.who()));
        }
        if (!moving.isEmpty()
                && field.turn() == 0
                && field.enemyOf(army).hq().side().setUp().whole().contains(put.hex())) {
            return Optional.of(CommonMessages.say("ruling.enemy-set-up", field.label(put.hex())));
        }
        if (!moving.isEmpty()
                && (!army.roster().hasRoom(put.hex(), Unit.steps(moving))
                        || !field.enemyOf(army).roster().at(put.hex()).isEmpty())) {
            return Optional.of(say("ruling.no-room", field.label(put.hex())));
        }
        // A commander who has deployed them must learn why they stand elsewhere.
        boolean isNews = field.turn() > 0 || moving.stream().anyMatch(army.hq().side()::isFree);
        for (Unit unit : units) {
            // Before the start, where a unit enters is simply part of the set-up.
            if (unit.isDue() && isSecret() && field.turn() > 0) {
                army.entries().put(unit.id(), put.hex());
            } else {
                unit.placeAt(put.hex(), field.theatre().map().hasRoad(put.hex()));
                unit.hide(unit.isHidden() && field.theatre().isVillage(put.hex()));
            }
        }
        unannounced.forEach(id -> army.entries().put(id, put.hex()));
        if (isNews && !moving.isEmpty()) {
            army.journal()
                    .tell(
                            Observation.Topic.HEADLINE,
                            moving.get(0).formation(),
                            new RefereePlaced(army.hq().namesOf(moving), put.hex()));
        }
        return Optional.empty();
    }

    private Optional<Words> change(RulingSyntax.Change change) {
        // A removal before the start is applied to the deployment, and once more in turn 0.
        List<Unit> units = army.roster().named(change.who()).stream()
                .filter(unit -> unit.isOnMap() || (unit.isGone() && field.turn() == 0))
                .toList();
        Integer steps = change.steps();
        if (units.isEmpty()) {
            return Optional.of(say("ruling.not-on-map", army.hq().side().name(), change.who()));
        }
        if (steps == null && change.mode() == null && change.morale() == null) {
            return Optional.of(say("ruling.no-change"));
        }
        for (Unit unit : units) {
            int added = steps == null
                    ? 0
                    : units.stream()
                            .filter(other -> other.isAt(unit.hex()))
                            .mapToInt(other -> steps - other.steps())
                            .sum();
            if (steps != null && (steps > unit.type().steps() || !army.roster().hasRoom(unit.hex(), added))) {
                return Optional.of(
                        say("ruling.too-many-steps", unit, steps, unit.type().steps()));
            }
        }
        Fact news = new RefereeChanged(army.hq().namesOf(units), Objects.equals(steps, 0));
        for (Unit unit : units.stream().filter(Unit::isOnMap).toList()) {
            Optional.ofNullable(change.mode()).ifPresent(unit::changeTo);
            Optional.ofNullable(change.morale()).ifPresent(unit::become);
            Optional.ofNullable(steps).ifPresent(unit::reduceOrRestoreTo);
        }
        if (field.turn() > 0) {
            army.journal().tell(Observation.Topic.HEADLINE, units.get(0).formation(), news);
        }
        return Optional.empty();
    }

    private Optional<Words> reschedule(RulingSyntax.Reschedule change) {
        List<Unit> units =
                army.roster().named(change.who()).stream().filter(Unit::isDue).toList();
        List<String> unannounced = unannounced(change.who());
        if (units.isEmpty() && unannounced.isEmpty()) {
            return Optional.of(say("ruling.not-awaited", army.hq().side().name(), change.who()));
        }
        unannounced.forEach(id -> army.arrivals().put(id, change.turn()));
        if (isSecret()) {
            units.forEach(unit -> army.arrivals().put(unit.id(), change.turn()));
        } else if (!units.isEmpty()) {
            for (Unit unit : units) {
                army.arrivals().remove(unit.id());
                unit.promise(change.turn());
            }
            Fact news =
                    new Rescheduled(army.hq().namesOf(units), change.turn() == Unit.WITHHELD ? null : change.turn());
            army.journal().tell(Observation.Topic.HEADLINE, units.get(0).formation(), news);
        }
        return Optional.empty();
    }

    /** The ids of the secretly added units that have this id or company. */
    private List<String> unannounced(String who) {
        String key = Names.key(who);
        return army.unannounced().stream()
                .map(SavedUnit::badge)
                .filter(badge -> Names.key(badge.id()).equals(key)
                        || Names.key(badge.company()).equals(key))
                .map(Unit.Badge::id)
                .toList();
    }

    private Optional<Words> reinforce(RulingSyntax.Reinforce more) {
        Optional<UnitType> type = field.theatre().tables().unitType(more.type());
        if (!army.hq().side().formationIds().contains(more.formation())) {
            return Optional.of(say("ruling.no-formation", army.hq().side().name(), more.formation()));
        }
        if (type.isEmpty()) {
            return Optional.of(say(
                    "ruling.no-type",
                    more.type(),
                    Names.suggestion(
                            more.type(), field.theatre().tables().unitTypes().keySet())));
        }
        Unit.Badge badge = new Unit.Badge(
                more.id(),
                more.id(),
                more.type(),
                more.company(),
                false,
                type.get().steps());
        SavedUnit unit = SavedUnit.fresh(
                badge, more.formation(), more.turn(), more.hex(), type.get().steps(), UnitMode.MOVE, false, false);
        // A ruling made before the start is applied to the deployment, and once more in turn 0.
        if (army.unannounced().contains(unit)
                || army.roster().all().stream().anyMatch(known -> known.save().equals(unit))) {
            return Optional.empty();
        }
        if (!army.roster().named(more.id()).isEmpty()
                || army.unannounced().stream()
                        .anyMatch(other -> other.badge().id().equals(more.id()))) {
            return Optional.of(say("ruling.id-taken", more.id()));
        }
        if (isSecret()) {
            army.unannounced().add(unit);
        } else {
            army.roster().add(unit);
        }
        return Optional.empty();
    }
}
