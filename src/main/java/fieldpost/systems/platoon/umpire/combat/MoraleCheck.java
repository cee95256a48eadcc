package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.dice.TwoDice;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Cover;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.ResultColumns;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Tables;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One unit's morale check under one fire. */
record MoraleCheck(Battlefield field, Army army, Unit unit, Shot shot) {
    private static final int CROSS_FIRE = 2;
    private static final int WITHOUT_ORDERS = 2;
    private static final List<Morale> RESULTS =
            List.of(Morale.STEADY, Morale.SUPPRESSED, Morale.ROUTED, Morale.PARALYSED, Morale.SURRENDERED);

    void take() {
        int value = unit.type().morale() * (shot.isAssault() ? 2 : 1);
        int stepsLost = unit.type().steps() - unit.steps();
        int formation = army.roster().moraleOf(unit.formation());
        Occasion occasion = new Occasion(
                field.theatre(),
                field.turn(),
                army.hq().side().number(),
                Occasion.Party.of(unit),
                Occasion.Party.of(shot.firers()),
                new Occasion.Circumstances(shot.isAssault(), 0, null));
        List<Modifier> own = new ArrayList<>(field.rules().modifiers().knownOn(RuleSubject.MORALE, occasion));
        List<Modifier> all = new ArrayList<>(field.rules().modifiers().on(RuleSubject.MORALE, occasion));
        List<Modifier> shifts = ownShifts();
        own.addAll(shifts);
        all.addAll(shifts);
        if (shot.crossFire()) {
            all.add(new Modifier(HouseRule.CROSS_FIRE.key(), CROSS_FIRE, field.words("cross-fire", shot.isAssault())));
        }
        ResultColumns.Column column =
                field.theatre().tables().morale().find(value + stepsLost + formation + Modifier.sum(all), 0);
        TwoDice dice = field.dice().rollTwo(army.key("morale", unit.id(), ""));
        Morale result = inThisFight(RESULTS.get(column.result(dice.asDigits())));

        Working inputs = Working.under(BaseRule.MORALE)
                .given(field.words("Unit"), Words.verbatim(unit.id()))
                .given(field.words("Morale", shot.isAssault()), value)
                .given(field.words("StepsLost"), stepsLost)
                .given(field.words("FormationMorale"), formation)
                .giving(Names.of(result));
        // Column and dice would give away a cross-fire whose firers are unseen.
        army.journal().note(new SideJournal.Check(unit, result, inputs.modifiedBy(own)));
        field.log(army.event("morale", List.of(unit), unit.hex(), Names.of(result))
                .explainedBy(inputs.given(field.words("Column"), column.from())
                        .given(field.words("Roll"), dice.asDigits())
                        .modifiedBy(all)
                        .rolling(dice.faces())));
        suffer(result);
    }

    private List<Modifier> ownShifts() {
        Tables tables = field.theatre().tables();
        List<Modifier> shifts = new ArrayList<>();

        if (army.hq().actsWithoutOrders(unit)) {
            shifts.add(new Modifier(BaseRule.WITHOUT_ORDERS.key(), WITHOUT_ORDERS, field.words("without-orders")));
        }
        shifts.add(new Modifier(
                BaseRule.SPAN_OF_COMMAND.key(),
                SpanOfCommand.of(army.hq(), unit.formation()).points(),
                field.words("overstretched-morale")));
        // Cover from a hexside would tell where an unseen firer is.
        if (field.theatre().cover(shot.hex()) == Cover.PROTECTIVE) {
            shifts.add(tables.modifier(PlatoonNumber.MORALE_COVER));
        }
        if (unit.mode() == UnitMode.DUG_IN) {
            shifts.add(tables.modifier(PlatoonNumber.MORALE_DUG_IN));
        }
        if (!unit.isSteady()) {
            shifts.add(tables.modifier(PlatoonNumber.ALREADY_SHAKEN));
        }
        shifts.removeIf(shift -> shift.value() == 0);
        return shifts;
    }

    /** Nobody lies paralysed in an assault, and nobody surrenders to a distant enemy. */
    private Morale inThisFight(Morale rolled) {
        if (shot.isAssault()) {
            return rolled == Morale.PARALYSED || (rolled != Morale.STEADY && unit.morale() == Morale.PARALYSED)
                    ? Morale.SURRENDERED
                    : rolled;
        }
        boolean isEnemyNear = Items.any(
                shot.firers(),
                firer -> firer.hex().distanceTo(unit.hex()) <= 1
                        && !army.roster().all().contains(firer));
        return rolled == Morale.SURRENDERED && !isEnemyNear ? Morale.PARALYSED : rolled;
    }

    private void suffer(Morale result) {
        boolean wasShaken = !unit.isSteady();
        if (result == Morale.SURRENDERED) {
            army.journal().note(unit, SideJournal.Deed.SURRENDERED);
            army.lose(unit, unit.steps());
        } else if (result == Morale.ROUTED) {
            unit.become(result);
            new Retreat(field, army, unit).run(threat(), field.theatre().number(PlatoonNumber.ROUT_DISTANCE));
        } else if (result == Morale.SUPPRESSED && wasShaken && shot.isAssault()) {
            new Retreat(field, army, unit).run(threat(), 1);
        } else if (result.compareTo(unit.morale()) > 0) {
            unit.become(result);
        }
    }

    /** What it runs from, by its own side's knowledge. */
    private Hex threat() {
        Optional<Contact> firer =
                shot.isAssault() ? Optional.empty() : army.spotting().firstContactOf(shot.firers());
        return firer.map(Contact::hex).orElse(unit.hex());
    }
}
