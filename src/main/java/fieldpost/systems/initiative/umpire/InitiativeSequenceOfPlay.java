package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Observation;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.SequenceOfPlay;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.staff.BattalionFacts.BattalionArrived;
import fieldpost.systems.initiative.staff.Division;
import java.util.Comparator;
import java.util.List;

/** One turn, step by step. */
final class InitiativeSequenceOfPlay extends SequenceOfPlay<Division> {
    private final InitiativeBattlefield board;
    private final List<Submission> orders;
    private final List<Ruling> rulings;

    InitiativeSequenceOfPlay(InitiativeBattlefield board, List<Submission> orders, List<Ruling> rulings) {
        super(board);
        this.board = board;
        this.orders = orders;
        this.rulings = rulings;
    }

    @Override
    protected List<Step> steps() {
        return List.of(
                everyTurn("Rulings", () -> new InitiativeRulings(board).apply(rulings)),
                everyTurn("Orders", bothSides(this::takeOrders)),
                inBattle("Reinforcements", bothSides(this::arrive)),
                everyTurn("Spotting", board::look),
                inBattle("Cycles", this::cycles),
                everyTurn("Objectives", board::claimObjectives));
    }

    private void takeOrders(Division side) {
        side.receive(orders, board.turn(), CommonRulingSyntax.returned(rulings, side.vocabulary()));
    }

    private void arrive(Division side) {
        side.all().stream()
                .filter(due -> due.stands() > 0 && due.arrives() > 0 && due.arrives() <= board.turn())
                .forEach(due -> enter(new FieldedBattalion(side, due.id())));
    }

    /** At its hex, or the nearest that is free. With none, it waits. */
    private void enter(FieldedBattalion piece) {
        board.table().map().whole().stream()
                .sorted(Comparator.comparingInt(piece.hex()::distanceTo))
                .filter(hex -> board.table().canStand(hex)
                        && board.armies().stream()
                                .noneMatch(side -> side.hexes().contains(hex)))
                .findFirst()
                .ifPresent(hex -> {
                    piece.side().update(piece.now().at(hex).arrived());
                    piece.side()
                            .diary()
                            .tell(
                                    Observation.Topic.HEADLINE,
                                    piece.now().brigade(),
                                    new BattalionArrived(piece.now().name(), hex));
                    board.log(piece.event(
                            "arrival", "arrived at " + board.table().map().describe(hex) + "."));
                });
    }

    private void cycles() {
        board.actsFirst(board.active());
        int cycles = board.table().figure(InitiativeNumber.CYCLES);
        for (int number = 1; number <= cycles && !board.isDecided(); number++) {
            new Cycle(board, number).play();
        }
    }
}
