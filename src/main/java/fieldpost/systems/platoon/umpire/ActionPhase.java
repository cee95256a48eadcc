package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Movement;
import fieldpost.systems.platoon.rules.MovementAllowance;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.KnownMines;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.OpsheetFacts.OrdersAwaited;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import fieldpost.systems.platoon.staff.tactics.UnitActions;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.combat.Artillery;
import fieldpost.systems.platoon.umpire.combat.Assault;
import fieldpost.systems.platoon.umpire.combat.Gunfire;
import fieldpost.systems.platoon.umpire.combat.Interdiction;
import fieldpost.systems.platoon.umpire.combat.MineAttack;
import fieldpost.systems.platoon.umpire.combat.Overwatch;
import fieldpost.systems.platoon.umpire.combat.TemplateFire;
import java.util.List;

/**
 * Carries out what one side's staff has its units do. The other side reads its conditions after everything that it
 * might have noticed, so that an unseen action can never be what makes it read them.
 */
record ActionPhase(Battlefield field, Army army, Interdiction interdiction) implements UnitActions {
    private Army enemy() {
        return field.enemyOf(army);
    }

    @Override
    public void changeMode(Unit unit, UnitMode mode) {
        if (mode == UnitMode.MOVE) {
            unit.allowance().pay(unit.allowance().half());
        } else {
            unit.finish();
        }
        unit.changeTo(mode);
        changed(unit, "mode", Names.of(mode));
    }

    @Override
    public void hide(Unit unit, boolean hide) {
        unit.allowance().pay(unit.allowance().half());
        unit.hide(hide);
        army.journal().note(unit, hide ? SideJournal.Deed.HID : SideJournal.Deed.UNHID);
        changed(unit, hide ? "hide" : "unhide");
    }

    @Override
    public void recover(Unit unit) {
        unit.become(unit.isBroken() ? Morale.SUPPRESSED : Morale.STEADY);
        if (unit.mode() == UnitMode.MOVE) {
            unit.changeTo(UnitMode.FIRE);
        }
        unit.finish();
        army.journal().note(unit, SideJournal.Deed.RECOVERED);
        changed(unit, "recovery", Names.of(unit.morale()));
    }

    @Override
    public void leave(Unit unit) {
        army.roster().aboard(unit).forEach(this::leave);
        army.hq().plans().release(unit);
        army.hq().plans().duty(unit).dropInstructions();
        unit.leave();
        army.journal().note(unit, SideJournal.Deed.LEFT);
        changed(unit, "exit");
    }

    @Override
    public boolean awaitsOrders(List<Unit> company, SpanOfCommand span) {
        Unit first = company.get(0);
        String actor = (first.formation() + " " + first.company()).strip();
        int die = field.dice().roll(army.key("span-of-command", actor, ""), 6);
        boolean waits = die <= span.points();
        Working working = Working.under(BaseRule.SPAN_OF_COMMAND)
                .given(field.words("UnitsCommanded"), span.units())
                .given(field.words("Span"), span.span())
                .given(field.words("WaitsOn"), span.points())
                .rolling(List.of(die))
                .giving(field.words("waits", waits));
        Fact news = new OrdersAwaited(army.hq().namesOf(company), waits);
        field.log(Event.of("span-of-command", army.id(), news).explainedBy(working));
        if (waits) {
            army.journal().tell(Observation.Topic.PLANS, first.formation(), news, working);
        }
        return waits;
    }

    private void changed(Unit unit, String key, Object... details) {
        field.log(army.event(key, List.of(unit), unit.hex(), details));
        field.changed(army, List.of(unit));
        enemy().hq().triggers().read();
    }

    @Override
    public void step(MovingStack stride, Hex to) {
        Hex from = stride.hex();
        List<Unit> stack = stride.units();
        Unit pacer =
                Items.first(stack, unit -> !stride.riders().containsKey(unit)).orElseThrow();
        int spentBefore = pacer.allowance().spent();
        boolean isUnseen = !army.hq().intelligence().seesEnemyAt(to);
        Movement.Step step = stride.step(from, to);
        for (Unit unit : stack) {
            unit.allowance().pay(stride.cost(unit, from, to));
            unit.allowance().tread(step);
            if (step.wired() && field.theatre().movement().hasStops()) {
                army.journal().explain(unit, HaltReason.AT_THE_WIRE);
            }
            army.move(unit, to);
        }
        stride.riders().forEach(Unit::board);
        List<Unit> all = stride.withLoads();
        field.logStep(army, all, from, to);
        new MineAttack(field, army, to).on(all);
        List<Unit> left = Items.where(all, Unit::isOnMap);
        if (left.isEmpty()) {
            field.changed(army, all);
        } else if (enemy().roster().at(to).isEmpty()) {
            left.forEach(army::occupy);
            field.changed(army, all);
            enemy().hq().triggers().read();
            interdiction.sees(stack, pacer, spentBefore);
            new Overwatch(field, army).drawFire(stack, to);
        } else {
            all.forEach(unit -> unit.allowance().spendAll());
            new Assault(field, army, left, to).fight(isUnseen, stride.cautious());
        }
        enemy().hq().triggers().read();
    }

    @Override
    public void fire(List<Unit> firers, Hex hex) {
        firers.forEach(Unit::finish);
        new Gunfire(field, army).at(hex, firers, enemy().roster().at(hex));
        enemy().hq().triggers().read();
    }

    @Override
    public void laySmoke(Unit mortar, Hex hex) {
        mortar.finish();
        mortar.fired(field.turn());
        army.journal().note(mortar, SideJournal.Deed.LAID_SMOKE);
        field.log(army.event("smoke", List.of(mortar), hex));
        enemy().spotting().notice(List.of(mortar));
        field.laySmoke(army, hex, Artillery.SMOKE_TURNS);
        field.smokeLaid();
        enemy().hq().triggers().read();
    }

    @Override
    public void suppress(Unit firer, Hex hex) {
        firer.finish();
        new TemplateFire(field, army).suppress(firer, hex);
        enemy().hq().triggers().read();
    }

    @Override
    public boolean breakIn(Unit unit, Hex hex) {
        boolean isThere = enemy().roster().at(hex).stream()
                .anyMatch(train -> train.type().traits().train()
                        && enemy().journal().trail(train).isEmpty());
        if (isThere) {
            unit.finish();
            field.log(army.event("break-in", List.of(unit), hex));
        }
        return isThere;
    }

    @Override
    public boolean work(Unit pioneers, KnownMines.Job job, Hex hex) {
        pioneers.finish();
        if (pioneers.isHidden()) {
            hide(pioneers, false);
        }
        if (pioneers.mode() != UnitMode.FIRE) {
            changeMode(pioneers, UnitMode.FIRE);
        }
        return army.minefields().work(pioneers, job, hex);
    }

    @Override
    public void load(Unit unit, Unit carrier) {
        // The carrier has waited for as much of the turn as the load took to come.
        MovementAllowance its = carrier.allowance();
        int waited = its.whole() * unit.allowance().spent() / unit.allowance().whole();
        its.pay(Math.max(0, Math.max(its.half(), waited) - its.spent()));
        carrier.changeTo(UnitMode.MOVE);
        unit.hide(false);
        unit.board(carrier);
        army.journal().note(unit, SideJournal.Deed.MOUNTED);
        field.changed(army, List.of(carrier));
        changed(unit, "load", carrier.id());
    }

    @Override
    public void unload(Unit unit) {
        Unit vehicle = unit.vehicle().orElseThrow();
        if (army.journal().trail(unit).isEmpty()) {
            unit.allowance().pay(unit.allowance().half());
        } else {
            unit.allowance().spendAll();
        }
        unit.getDown();
        army.journal().note(unit, SideJournal.Deed.DISMOUNTED);
        changed(unit, "unload", vehicle.id());
    }
}
