package fieldpost.systems.initiative.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.ScoringDeeds;
import fieldpost.systems.initiative.staff.BattalionMarch;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** One side's cycle: it moves, contacts are fought, it fires, and damage is settled. */
record Cycle(InitiativeBattlefield board, int number) {

    void play() {
        Division active = board.active();
        board.openEpisode();
        FieldedBattalion.of(active).forEach(this::move);
        board.closeEpisode("Cycle " + number + ", " + active.heading().sideName() + ": moves.");
        HitMarkers markers = new HitMarkers(board);
        new BattalionCombat(board, markers).fightAll();
        boolean keeps = new Firefight(board, markers, number).keepsInitiative();
        if (board.table().hasRallyZone()) {
            rallyAll(active);
        }
        markers.settle();
        board.look();
        if (!keeps) {
            board.armies().forEach(Division::swapInitiative);
        }
    }

    private void move(FieldedBattalion piece) {
        int allowance = board.table().hexes(InitiativeNumber.MOVE);
        List<Hex> trail = new ArrayList<>(List.of(piece.hex()));
        piece.side().step(piece.id(), piece.hex());
        Iterator<Hex> way =
                new BattalionMarch(piece.side(), piece.now()).way(allowance).iterator();
        while (way.hasNext()) {
            Hex next = way.next();
            trail.add(next);
            if (board.step(piece, next)) {
                way = new BattalionMarch(piece.side(), piece.now())
                        .way(allowance + 1 - trail.size())
                        .iterator();
            }
        }
        if (trail.size() > 1) {
            String place = board.table().map().describe(piece.hex());
            piece.doings().moved(piece.hex());
            piece.side()
                    .diary()
                    .draw(MapMark.along(MapMark.Kind.TRAIL, piece.now().brigade(), "", trail));
            board.log(piece.event("move", "moves to " + place + ".").from(trail));
            board.look();
        }
    }

    private void rallyAll(Division side) {
        int attempts = 0;
        int rallied = 0;
        for (FieldedBattalion piece : FieldedBattalion.of(side)) {
            if (piece.now().missing() > 0 && side.conduct(piece.now()).rallies()) {
                attempts++;
                rallied += rally(piece) ? 1 : 0;
            }
        }
        board.closeEpisode(side.heading().sideName() + ": " + Battalion.STANDS.count(rallied) + " rallied in "
                + Names.count(attempts, "attempt") + ".");
    }

    private boolean rally(FieldedBattalion piece) {
        InitiativeBattlefield.Attempt attempt = board.attempt(
                "rally",
                piece,
                piece.hex(),
                board.table().figure(InitiativeNumber.RALLY),
                Working.under(InitiativeRule.RALLY),
                "a stand returns",
                "no stand returns");
        if (attempt.succeeds()) {
            piece.side().update(piece.now().withStands(piece.now().stands() + 1));
        } else {
            piece.side().score(ScoringDeeds::withFailedRally);
        }
        piece.doings().triedToRally(attempt.succeeds(), attempt.working());
        board.log(piece.event("rally", attempt.succeeds() ? "rallies a stand." : "fails to rally a stand.")
                .explainedBy(attempt.working()));
        return attempt.succeeds();
    }
}
