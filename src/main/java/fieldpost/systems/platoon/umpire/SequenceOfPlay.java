package fieldpost.systems.platoon.umpire;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Working;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.check.Attachments;
import fieldpost.systems.platoon.staff.check.OrderIntake;
import fieldpost.systems.platoon.staff.tactics.Staff;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.battlefield.WireParties;
import fieldpost.systems.platoon.umpire.combat.AirStrikes;
import fieldpost.systems.platoon.umpire.combat.Artillery;
import fieldpost.systems.platoon.umpire.combat.CloseCombats;
import fieldpost.systems.platoon.umpire.combat.FriendlyFire;
import fieldpost.systems.platoon.umpire.combat.Interdiction;
import fieldpost.systems.platoon.umpire.combat.TemplateFire;
import fieldpost.systems.platoon.umpire.rulings.PlatoonRulings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One turn, step by step. */
final class SequenceOfPlay {
    private final Battlefield field;
    private final List<Submission> orders;
    private final List<Ruling> rulings;
    private final PlatoonRulings referee;
    private final List<Attachments> attachments = new ArrayList<>();
    private final Map<Army, SupportAllotment> allotments = new HashMap<>();
    private @Nullable Army first;

    SequenceOfPlay(Battlefield field, List<Submission> orders, List<Ruling> rulings) {
        this.field = field;
        this.orders = orders;
        this.rulings = rulings;
        this.referee = new PlatoonRulings(field);
    }

    void play() {
        // Orders are taken in first, on the knowledge with which they were written and checked.
        referee.hear(rulings);
        bothSides(this::takeOrders);
        referee.apply(rulings);
        bothSides(army -> new Reinforcements(field, army).strikeOffWithheld());
        if (field.turn() == 0) {
            bothSides(army -> army.spotting().accountForMarks());
        }
        field.lookAround();
        if (field.turn() > 0) {
            command();
            bothSides(army -> new TemplateFire(field, army).barrages());
            bothSides(army -> new Artillery(field, army).fire(allotmentOf(army).missions()));
            actionPhases();
            new CloseCombats(field).fight();
            cleanUp();
        }
        bothSides(this::logTurningPoints);
        new Victory(field).noteHolders();
        referee.amendReports();
    }

    private void command() {
        bothSides(army -> new Reinforcements(field, army).arrive());
        bothSides(army -> army.hq().standoffs().decide());
        bothSides(army -> new SignalFlares(field, army).fire());
        if (field.rules().command().byCards()) {
            bothSides(army -> new OrderCards(field, army).beginTurn());
        } else {
            bothSides(army -> new OpsheetDelay(field, army).ripen());
        }
        readConditions();
        bothSides(army -> allotments.put(army, SupportAllotment.make(field, army)));
        readConditions();
    }

    private void actionPhases() {
        int roll = field.dice().roll(new RollKey("initiative", "", "", ""), 2);
        Army opener = field.armies().get(roll - 1);
        first = opener;
        field.log(Event.of("initiative", opener.id(), opener.hq().side().name() + " acts first.")
                .explainedBy(Working.under(BaseRule.TURN).rolling(List.of(roll)).giving(opener.id())));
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

    private void cleanUp() {
        bothSides(army -> new FriendlyFire(field, army).check());
        bothSides(army -> new Recovery(field, army).recover());
        field.thinSmoke();
        field.lookAround();
        attachments.forEach(Attachments::takeEffect);
        bothSides(army -> army.hq().plans().failures().settle());
        if (field.rules().command().byCards()) {
            bothSides(army -> new OrderCards(field, army).endTurn());
        }
        bothSides(army -> army.hq().intelligence().forgetOldContacts());
        bothSides(army -> army.hq().standoffs().count());
    }

    private void takeOrders(Army army) {
        OrderIntake intake = new OrderIntake(army.hq(), referee.verdicts());
        intake.take(orders);
        attachments.add(intake.attachments());
        new OrderCards(field, army).log();
        intake.notes().forEach(note -> field.log(Event.of("note", army.id(), note)));
    }

    private void logTurningPoints(Army army) {
        army.journal()
                .turningPoints()
                .forEach(point -> field.log(
                        Event.of(point.isFailure() ? Event.FAILURE : Event.CONDITION, army.id(), point.text())));
    }

    private void readConditions() {
        bothSides(army -> army.hq().triggers().readAll());
    }

    private void bothSides(Consumer<Army> step) {
        field.armies().forEach(step);
    }

    private SupportAllotment allotmentOf(Army army) {
        return requireNonNull(allotments.get(army));
    }

    @Nullable
    String first() {
        return first == null ? null : first.id();
    }

    boolean isLast() {
        return referee.endsGame() || field.turn() >= field.theatre().timetable().turns();
    }
}
