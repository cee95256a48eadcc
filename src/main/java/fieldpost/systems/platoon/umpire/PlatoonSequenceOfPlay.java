package fieldpost.systems.platoon.umpire;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.umpire.SequenceOfPlay;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.check.Attachments;
import fieldpost.systems.platoon.staff.check.OrderIntake;
import fieldpost.systems.platoon.staff.tactics.Staff;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.battlefield.WireParties;
import fieldpost.systems.platoon.umpire.combat.AirStrikes;
import fieldpost.systems.platoon.umpire.combat.Artillery;
import fieldpost.systems.platoon.umpire.combat.CloseCombatPhase;
import fieldpost.systems.platoon.umpire.combat.FriendlyFire;
import fieldpost.systems.platoon.umpire.combat.Interdiction;
import fieldpost.systems.platoon.umpire.combat.StarShells;
import fieldpost.systems.platoon.umpire.combat.TemplateFire;
import fieldpost.systems.platoon.umpire.rulings.PlatoonRulings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One turn, step by step. */
final class PlatoonSequenceOfPlay extends SequenceOfPlay<Army, Battlefield> {

    private final PlatoonRulings referee;
    private final List<Attachments> attachments = new ArrayList<>();
    private final Map<Army, SupportAllotment> allotments = new HashMap<>();

    PlatoonSequenceOfPlay(Battlefield field, List<Submission> orders, List<Ruling> rulings) {
        super(field, orders, rulings);
        this.referee = new PlatoonRulings(field);
    }

    /** Orders come before rulings, as they are taken in on the knowledge with which they were written and checked. */
    @Override
    protected List<Step> steps() {
        return List.of(
                everyTurn("Rulings on orders", () -> referee.hear(rulings)),
                everyTurn("Orders", bothSides(this::takeOrders)),
                everyTurn("Rulings on units", () -> referee.apply(rulings)),
                everyTurn("Cancellations", bothSides(army -> new Reinforcements(field, army).strikeOffWithheld())),
                atSetUp("Deployment", bothSides(army -> army.spotting().accountForMarks())),
                everyTurn("Spotting", field::lookAround),
                everyTurn("Mines underfoot", bothSides(army -> army.minefields().searchOwnGround())),
                // Command
                inBattle("Reinforcements", bothSides(army -> new Reinforcements(field, army).arrive())),
                inBattle("Significant contact", bothStaffs(hq -> hq.standoffs().decide())),
                inBattle("Signal flares", bothSides(army -> new SignalFlares(field, army).fire())),
                inBattle("Opsheets take effect", bothSides(this::ripenOpsheets)),
                inBattle("Conditions", this::readConditions),
                inBattle("Allotment", bothSides(army -> allotments.put(army, SupportAllotment.make(field, army)))),
                inBattle("Conditions", this::readConditions),
                // Fire and movement
                inBattle("Star shells", this::lightTheGround),
                inBattle("Planned barrages", bothSides(army -> new TemplateFire(field, army).barrages())),
                inBattle("Artillery", bothSides(this::fireMissions)),
                inBattle("Action phases", this::actionPhases),
                inBattle("Close combat", () -> new CloseCombatPhase(field).fight()),
                // Clean-up
                inBattle("Friendly fire", bothSides(army -> new FriendlyFire(field, army).check())),
                inBattle("Recovery", bothSides(army -> new Recovery(field, army).recover())),
                inBattle("Smoke thins", field::thinSmoke),
                inBattle("Spotting", field::lookAround),
                inBattle("Attachments", () -> attachments.forEach(Attachments::takeEffect)),
                inBattle("Failures", bothStaffs(hq -> hq.plans().failures().settle())),
                inBattle("Order cards", bothSides(this::endCardTurn)),
                inBattle("Contacts fade", bothStaffs(hq -> hq.intelligence().forgetOldContacts())),
                inBattle("Turns in contact", bothStaffs(hq -> hq.standoffs().count())),
                everyTurn("Turning points", bothSides(this::logTurningPoints)),
                everyTurn("Objectives", field::claimObjectives),
                inBattle("Points", field.earnings()::collect),
                everyTurn("Rulings on reports", referee::amendReports));
    }

    private Runnable bothStaffs(Consumer<Headquarters> action) {
        return bothSides(army -> action.accept(army.hq()));
    }

    private void lightTheGround() {
        boolean isLit = false;
        for (Army army : field.armies()) {
            isLit |= new StarShells(field, army).fire(allotmentOf(army).missions());
        }
        if (isLit) {
            field.lookAround();
        }
    }

    private void fireMissions(Army army) {
        new Artillery(field, army).fire(allotmentOf(army).missions());
    }

    private void ripenOpsheets(Army army) {
        if (field.rules().command().byCards()) {
            new OrderCards(field, army).beginTurn();
        } else {
            new OpsheetDelay(field, army).ripen();
        }
    }

    private void endCardTurn(Army army) {
        if (field.rules().command().byCards()) {
            new OrderCards(field, army).endTurn();
        }
    }

    private void actionPhases() {
        int roll = field.dice().roll(new RollKey("initiative", "", "", ""), 2);
        Army opener = field.armies().get(roll - 1);
        field.actsFirst(opener);
        field.log(field.event(Event.INITIATIVE, opener, opener.name())
                .explainedBy(Working.under(BaseRule.TURN).rolling(List.of(roll)).giving(Words.verbatim(opener.id()))));
        for (Army army : List.of(opener, field.enemyOf(opener))) {
            Army enemy = field.enemyOf(army);
            readConditions();
            enemy.spotting().fade();
            field.lookAround();
            new AirStrikes(field, army).fly(allotmentOf(army).air().strikes());
            readConditions();
            Interdiction interdiction =
                    new Interdiction(field, enemy, allotmentOf(enemy).air().patrols());
            var wire = new WireParties(field, army);
            List<Unit> cutting = wire.setToWork();
            new Staff(army.hq(), new ActionPhase(field, army, interdiction)).act();
            wire.finish(cutting);
            interdiction.goHome();
        }
    }

    private void takeOrders(Army army) {
        OrderIntake intake = new OrderIntake(army.hq(), referee.verdicts());
        intake.take(orders);
        attachments.add(intake.attachments());
        army.minefields().lay(intake.minesPlaced());
        new OrderCards(field, army).log();
        intake.notes().forEach(note -> field.log(Event.of("note", army.id(), Words.verbatim(note))));
    }

    private void logTurningPoints(Army army) {
        army.journal()
                .turningPoints()
                .forEach(point -> field.log(
                        Event.of(point.isFailure() ? Event.FAILURE : Event.CONDITION, army.id(), point.fact())));
    }

    private void readConditions() {
        field.armies().forEach(army -> army.hq().triggers().readAll());
    }

    private SupportAllotment allotmentOf(Army army) {
        return requireNonNull(allotments.get(army));
    }
}
