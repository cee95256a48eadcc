package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.dice.TwoDice;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.ResultColumns;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SideJournal.Effect;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rolls for one volley, and does to its targets what the table says. */
record VolleyResult(Battlefield field, Volley volley) {
    static String number(double value) {
        return value % 1 == 0 ? Integer.toString((int) value) : Double.toString(value);
    }

    /** Tells some units that they are under fire. */
    static void warn(
            Battlefield field, Army army, List<Unit> units, Hex hex, FireSource source, @Nullable Contact from) {
        List<Unit> there = Items.where(units, unit -> unit.isAt(hex));
        there.forEach(unit -> unit.firedOn(field.turn()));
        if (!there.isEmpty()) {
            army.journal().note(new SideJournal.Incoming(there, hex, source, from));
        }
    }

    /** The most that any of them is seen to do. */
    static Effect fall(Battlefield field, List<Volley> volleys) {
        Effect effect = Effect.UNOBSERVED;
        for (Volley volley : volleys) {
            effect = greater(effect, new VolleyResult(field, volley).fall());
        }
        return effect;
    }

    /** Gives what the firing side sees happen to the targets that it has spotted. */
    Effect fall() {
        Shot shot = volley.shot();
        List<Unit> targets = Items.where(shot.targets(), unit -> unit.isAt(shot.hex()));
        List<Unit> watched = Items.where(targets, volley.by().spotting()::hasSpotted);
        List<Integer> stepsBefore = Items.map(watched, Unit::steps);
        List<Unit> inHex = volley.on().roster().at(shot.hex());
        boolean seesAnyone = Items.any(inHex, volley.by().spotting()::hasSpotted);
        TwoDice dice = field.dice().rollTwo(volley.key());
        boolean tells = switch (volley.table()) {
            case AREA -> sweep(targets, dice);
            case POINT, ANTI_TANK -> pierce(targets, dice);
            case SHELLS_ON_ARMOUR -> batter(targets, dice);
        };
        if (tells) {
            field.changed(volley.on(), inHex);
        }

        Effect effect = seesAnyone ? Effect.NONE : Effect.UNOBSERVED;
        for (int i = 0; i < watched.size(); i++) {
            effect = greater(effect, effectOn(watched.get(i), stepsBefore.get(i), tells));
        }
        if (!watched.isEmpty() && Items.none(watched, unit -> unit.isAt(shot.hex()))) {
            volley.by().hq().intelligence().foundEmpty(shot.hex());
        }
        if (Items.any(watched, unit -> tells && !unit.isSteady())) {
            volley.by().hq().intelligence().sawShaken(shot.hex());
        }
        return effect;
    }

    private static Effect greater(Effect one, Effect other) {
        return one.compareTo(other) >= 0 ? one : other;
    }

    private Effect effectOn(Unit unit, int stepsBefore, boolean tells) {
        if (unit.isGone()) {
            return Effect.DESTROYED;
        } else if (!unit.isAt(volley.shot().hex())) {
            return Effect.DRIVEN_OFF;
        } else if (unit.steps() < stepsBefore) {
            return Effect.CASUALTIES;
        }
        return tells && !unit.isSteady() ? Effect.PINNED : Effect.NONE;
    }

    private boolean sweep(List<Unit> targets, TwoDice dice) {
        ResultColumns.Column column =
                field.theatre().tables().areaFire().find(volley.strength(), Modifier.sum(volley.modifiers()));
        int result = column.result(dice.asDigits());
        int steps = Math.max(0, result - 1);

        log(
                targets,
                Working.under(volley.rule())
                        .given(field.words("Firepower"), number(volley.strength()))
                        .given(field.words("Column"), column.from())
                        .given(field.words("Roll"), dice.asDigits()),
                dice,
                targets.isEmpty() ? field.words("no-target") : field.words("swept", result, steps));
        volley.on().loseAmong(targets, steps);
        if (result > 0) {
            targets.stream()
                    .filter(unit -> unit.isOnMap() && !unit.isVehicle())
                    .forEach(unit -> new MoraleCheck(field, volley.on(), unit, volley.shot()).take());
        }
        return result > 0 && !targets.isEmpty();
    }

    private boolean pierce(List<Unit> targets, TwoDice dice) {
        int needed = field.theatre()
                .number(volley.table() == Volley.Table.POINT ? PlatoonNumber.KILL : PlatoonNumber.ANTI_TANK_KILL);
        int total = dice.sum() + Modifier.sum(volley.modifiers());
        boolean kills = total >= needed && !targets.isEmpty();
        log(
                targets,
                Working.under(volley.rule()).given(field.words("Total"), total).given(field.words("KillsOn"), needed),
                dice,
                field.words("pierced", kills));
        if (kills) {
            volley.on().lose(targets.get(0), 1);
        }
        return kills;
    }

    /** A vehicle that is stopped is suppressed, as men are. */
    private boolean batter(List<Unit> targets, TwoDice dice) {
        int total = dice.sum() + Modifier.sum(volley.modifiers());
        int stopsOn = field.theatre().number(PlatoonNumber.STOPS_VEHICLE);
        int killsOn = field.theatre().number(PlatoonNumber.KILLS_VEHICLE);
        log(
                targets,
                Working.under(volley.rule())
                        .given(field.words("Firepower"), number(volley.strength()))
                        .given(field.words("Total"), total)
                        .given(field.words("StopsOn"), stopsOn)
                        .given(field.words("KillsOn"), killsOn),
                dice,
                total >= stopsOn && total < killsOn
                        ? field.words("stopped")
                        : field.words("pierced", total >= killsOn));
        for (Unit vehicle : targets) {
            if (total >= killsOn) {
                volley.on().lose(vehicle, 1);
            } else if (total >= stopsOn && vehicle.isSteady()) {
                vehicle.become(Morale.SUPPRESSED);
            }
        }
        return total >= Math.min(stopsOn, killsOn) && !targets.isEmpty();
    }

    private void log(List<Unit> targets, Working working, TwoDice dice, Words outcome) {
        Shot shot = volley.shot();
        List<String> firers = shot.firers().isEmpty() ? List.of(volley.actor()) : Unit.ids(shot.firers());
        String hex = field.label(shot.hex());
        Object target = targets.isEmpty() ? hex : field.words("at", Unit.ids(targets), hex);
        field.log(field.event(volley.type(), volley.by(), volley.by().name(), firers, target, outcome)
                .by(firers)
                .on(Unit.ids(targets))
                .at(shot.hex())
                .from(Items.distinct(shot.firers(), firer -> shot.isAssault() ? shot.hex() : firer.hex()))
                .withFirepower(volley.strength())
                .explainedBy(working.modifiedBy(volley.modifiers())
                        .rolling(dice.faces())
                        .giving(outcome)));
    }
}
