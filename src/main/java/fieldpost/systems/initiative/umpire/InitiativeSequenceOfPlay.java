package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.SequenceOfPlay;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.staff.BattalionFacts.BattalionArrived;
import fieldpost.systems.initiative.staff.Division;
import java.util.List;

/** One turn, step by step. */
final class InitiativeSequenceOfPlay extends SequenceOfPlay<Division, InitiativeBattlefield> {

    InitiativeSequenceOfPlay(InitiativeBattlefield field, List<Submission> orders, List<Ruling> rulings) {
        super(field, orders, rulings);
    }

    @Override
    protected List<Step> steps() {
        return List.of(
                everyTurn("Rulings", () -> new InitiativeRulings(field).apply(rulings)),
                everyTurn("Orders", bothSides(this::takeOrders)),
                inBattle("Reinforcements", bothSides(this::arrive)),
                everyTurn("Spotting", field::look),
                inBattle("Cycles", this::cycles),
                everyTurn("Objectives", field::claimObjectives));
    }

    private void takeOrders(Division side) {
        side.receive(orders, field.turn(), CommonRulingSyntax.returned(rulings, side.vocabulary()));
    }

    private void arrive(Division side) {
        side.all().stream()
                .filter(due -> due.stands() > 0 && due.arrives() > 0 && due.arrives() <= field.turn())
                .forEach(due -> enter(new FieldedBattalion(side, due.id())));
    }

    /** At its hex, or the nearest that is free. With none, it waits. */
    private void enter(FieldedBattalion unit) {
        List<Hex> held = field.enemyOf(unit.side()).hexes();
        unit
                .side()
                .spacingFor(unit.now())
                .roomAt(Area.of(unit.hex()), hex -> field.rules().canStand(hex) && !held.contains(hex))
                .stream()
                .findFirst()
                .ifPresent(hex -> {
                    unit.side().update(unit.now().at(hex).arrived());
                    unit.headline(new BattalionArrived(unit.now().name(), hex));
                    field.log(unit.event(field, "arrival", field.rules().map().describe(hex)));
                });
    }

    private void cycles() {
        field.actsFirst(field.active());
        int cycles = field.rules().number(InitiativeNumber.CYCLES);
        for (int number = 1; number <= cycles && !field.isDecided(); number++) {
            new Cycle(field, number).play();
        }
    }
}
