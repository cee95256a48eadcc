package fieldpost.systems.platoon.umpire;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Observation;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.UnitsArrived;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.combat.Assault;
import fieldpost.systems.platoon.umpire.combat.MineAttack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Brings one side's reinforcements onto the map. */
record Reinforcements(Battlefield field, Army army) {
    /** Not as the ruling is made: one from before the start is made again in turn 0, whose orders may name them. */
    void strikeOffWithheld() {
        army.roster().where(unit -> unit.isDue() && !unit.isPromised()).forEach(army.roster()::remove);
    }

    void arrive() {
        List<SavedUnit> unexpected =
                Items.where(army.unannounced(), unit -> isDue(unit.badge().id(), unit.arrives()));
        unexpected.forEach(army.roster()::add);
        army.unannounced().removeAll(unexpected);
        Map<Hex, List<Unit>> columns =
                army.roster().where(unit -> unit.isDue() && isDue(unit.id(), unit.arrives())).stream()
                        .collect(groupingBy(
                                unit -> army.entries().getOrDefault(unit.id(), unit.hex()),
                                LinkedHashMap::new,
                                toList()));
        columns.forEach(this::enter);
    }

    private boolean isDue(String unit, int promised) {
        return army.arrivals().getOrDefault(unit, promised) <= field.turn();
    }

    private void enter(Hex entry, List<Unit> column) {
        Map<Hex, List<Unit>> stacks = new LinkedHashMap<>();
        for (Unit unit : column) {
            roomFor(unit, entry).ifPresent(hex -> {
                unit.enter(hex, field.theatre().map().hasRoad(hex));
                unit.hide(unit.isHidden() && field.theatre().isVillage(hex));
                unit.arrive();
                // Each follows the one before it, and so is half a movement point later.
                unit.allowance().pay(Math.min(unit.allowance().half(), column.indexOf(unit) * Theatre.ROAD_STEP));
                army.journal().note(unit, SideJournal.Deed.ARRIVED);
                stacks.computeIfAbsent(hex, key -> new ArrayList<>()).add(unit);
            });
        }
        stacks.forEach((hex, units) -> {
            field.log(army.event("arrival", units, hex));
            army.journal()
                    .tell(
                            Observation.Topic.HEADLINE,
                            units.get(0).formation(),
                            new UnitsArrived(army.hq().namesOf(units), hex));
            new MineAttack(field, army, hex).on(units);
            List<Unit> left = Items.where(units, Unit::isOnMap);
            if (left.isEmpty() || field.enemyOf(army).roster().at(hex).isEmpty()) {
                left.forEach(army::occupy);
                field.changed(army, units);
            } else {
                new Assault(field, army, left, hex).fight(true, false);
            }
        });
    }

    /** Its own hex, or the nearest edge hex with room and no enemy or mines that its side knows of. Only a column on the march closes up. */
    private Optional<Hex> roomFor(Unit unit, Hex entry) {
        Grid grid = field.theatre().grid();
        Spacing spacing = army.roster().spacingFor(unit);
        boolean marchesOn = army.hq()
                .plans()
                .of(unit)
                .filter(plan -> !plan.conditions().hold(unit))
                .isPresent();
        Predicate<Hex> isFree = hex -> (marchesOn || spacing.fits(hex))
                && army.roster().hasRoom(hex, unit.steps())
                && !army.hq().intelligence().seesEnemyAt(hex)
                && !army.hq().mines().enemy().contains(hex);
        return isFree.test(entry)
                ? Optional.of(entry)
                : grid.edge().stream()
                        .sorted(comparingInt(entry::distanceTo))
                        .filter(hex -> field.theatre().canStand(unit.type(), hex) && isFree.test(hex))
                        .findFirst();
    }
}
