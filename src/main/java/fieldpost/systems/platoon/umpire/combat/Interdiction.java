package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.InterdictionFlown;
import fieldpost.systems.platoon.staff.BattleFacts.InterdictionRefused;
import fieldpost.systems.platoon.staff.BattleFacts.Strafed;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's aircraft watching areas during the enemy's action phase. */
public final class Interdiction {
    /** A mission that is in the air at one minute of the turn. */
    private static final class Sweep {
        private final AirAllotment.Patrol patrol;
        private final String name;
        private final int minute;
        /** Something seen that is not the preferred target; attacked if nothing better comes. */
        private List<Unit> secondBest = List.of();

        private @Nullable Strafed attack;
        private boolean spent;

        Sweep(AirAllotment.Patrol patrol, String name, int minute) {
            this.patrol = patrol;
            this.name = name;
            this.minute = minute;
        }

        boolean overlooks(Unit unit) {
            return unit.isOnMap()
                    && !unit.isHidden()
                    && patrol.watch().request().area().contains(unit.hex());
        }
    }

    private final Battlefield field;
    private final Army army;
    private final List<Sweep> sweeps = new ArrayList<>();

    public Interdiction(Battlefield field, Army army, List<AirAllotment.Patrol> patrols) {
        this.field = field;
        this.army = army;
        for (AirAllotment.Patrol patrol : patrols) {
            Hex centre = patrol.watch().request().area().centre();
            if (patrol.sorties() == 0) {
                tell(patrol, new InterdictionRefused(centre));
                continue;
            }
            int minute = field.dice()
                    .roll(
                            army.key("interdiction", patrol.watch().seat(), field.label(centre)),
                            Theatre.MINUTES_PER_TURN);
            sweeps.add(new Sweep(patrol, "interdiction", minute));
            field.log(field.event("interdiction", army, army.name(), field.label(centre), minute)
                    .at(centre)
                    .explainedBy(Working.under(HouseRule.INTERDICTION)
                            .given(field.words("Sorties"), patrol.sorties())
                            .rolling(List.of(minute))
                            .giving(field.words("minute", minute))));
        }
    }

    /** A stack has made a step, which took it from one share of its movement points to the next. */
    public void sees(List<Unit> stack, Unit pacer, int spentBefore) {
        for (Sweep sweep : sweeps) {
            int moment = sweep.minute * pacer.allowance().whole();
            boolean isNow = spentBefore * Theatre.MINUTES_PER_TURN < moment
                    && moment <= pacer.allowance().spent() * Theatre.MINUTES_PER_TURN;
            List<Unit> moving = isNow ? Items.where(stack, sweep::overlooks) : List.of();
            if (sweep.spent || moving.isEmpty()) {
                continue;
            }
            List<Unit> preferred =
                    moving.stream().filter(unit -> isPreferred(sweep, unit)).toList();
            if (!preferred.isEmpty()) {
                attack(sweep, preferred);
            } else if (sweep.secondBest.isEmpty()) {
                sweep.secondBest = moving;
            }
        }
    }

    private static boolean isPreferred(Sweep sweep, Unit unit) {
        List<UnitKind> kinds = sweep.patrol.watch().request().targets().stream()
                .flatMap(word -> UnitKind.named(word).stream())
                .toList();
        return kinds.isEmpty()
                || kinds.contains(unit.kind())
                || kinds.contains(unit.kind().rough());
    }

    private void attack(Sweep sweep, List<Unit> seen) {
        sweep.spent = true;
        Army enemy = field.enemyOf(army);
        AirStrikes aircraft = new AirStrikes(field, army);
        Hex hex = seen.get(0).hex();
        for (int sortie = 0; sortie < sweep.patrol.sorties(); sortie++) {
            List<Unit> targets = seen.stream().filter(unit -> unit.isAt(hex)).toList();
            if (targets.isEmpty() || !aircraft.finds(sweep.name, hex)) {
                continue;
            }
            sweep.attack = new Strafed(targets.get(0).kind().rough(), hex);
            army.journal().note(MapMark.over(MapMark.Kind.AIR_STRIKE, "", sweep.name, Area.of(hex)));
            if (targets.get(0).isVehicle()) {
                aircraft.pointAttack(sweep.name, enemy, hex, targets);
            } else {
                aircraft.areaAttack(
                        sweep.name, enemy, hex, targets, field.theatre().number(PlatoonNumber.AIR_FIREPOWER));
            }
        }
    }

    /** At the end of the enemy's action phase. */
    public void goHome() {
        for (Sweep sweep : sweeps) {
            List<Unit> left = sweep.secondBest.stream().filter(sweep::overlooks).toList();
            if (!sweep.spent && !left.isEmpty()) {
                attack(sweep, left);
            }
            Hex centre = sweep.patrol.watch().request().area().centre();
            tell(sweep.patrol, new InterdictionFlown(centre, sweep.patrol.sorties(), sweep.minute, sweep.attack));
        }
    }

    private void tell(AirAllotment.Patrol patrol, Fact news) {
        String seat = patrol.watch().seat();
        army.journal().tell(Observation.Topic.SUPPORT, seat.equals(army.id()) ? "" : seat, news);
    }
}
