package fieldpost.systems.initiative.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.BattalionMarch;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** One side's cycle: it moves, contacts are fought, it fires, and damage is settled. */
record Cycle(InitiativeBattlefield field, int number) {

    void play() {
        Division active = field.active();
        field.openEpisode();
        FieldedBattalion.of(active).forEach(this::move);
        field.closeEpisode(field.words("move.episode", number, active.heading().sideName()));
        HitMarkers markers = new HitMarkers(field);
        new BattalionCombat(field, markers).fightAll();
        boolean keeps = new Firefight(field, markers, number).keepsInitiative();
        if (field.rules().hasRallyZone()) {
            rallyAll(active);
        }
        markers.settle();
        field.look();
        if (!keeps) {
            field.armies().forEach(Division::swapInitiative);
        }
    }

    private void move(FieldedBattalion unit) {
        int allowance = field.rules().hexes(InitiativeNumber.MOVE);
        List<Hex> trail = new ArrayList<>(List.of(unit.hex()));
        unit.side().step(unit.id(), unit.hex());
        Iterator<Hex> way =
                new BattalionMarch(unit.side(), unit.now()).way(allowance).iterator();
        while (way.hasNext()) {
            Hex next = way.next();
            trail.add(next);
            if (field.step(unit, next)) {
                way = new BattalionMarch(unit.side(), unit.now())
                        .way(allowance + 1 - trail.size())
                        .iterator();
            }
        }
        if (trail.size() > 1) {
            String place = field.rules().map().describe(unit.hex());
            unit.story().moved();
            unit.draw(MapMark.Kind.TRAIL, trail);
            field.log(unit.event(field, "move", place).from(trail));
            field.look();
        }
    }

    private void rallyAll(Division side) {
        int attempts = 0;
        int rallied = 0;
        for (FieldedBattalion unit : FieldedBattalion.of(side)) {
            if (unit.now().missing() > 0 && side.conduct(unit.now()).rallies()) {
                attempts++;
                rallied += rally(unit) ? 1 : 0;
            }
        }
        field.closeEpisode(field.words("rally.episode", side.heading().sideName(), rallied, attempts));
    }

    private boolean rally(FieldedBattalion unit) {
        InitiativeBattlefield.Attempt attempt = field.attempt(
                "rally",
                unit,
                unit.hex(),
                field.rules().number(InitiativeNumber.RALLY),
                Working.under(InitiativeRule.RALLY),
                "rally.result");
        if (attempt.succeeds()) {
            unit.side().update(unit.now().withStands(unit.now().stands() + 1));
        } else {
            unit.side().score(ScoreTally::withFailedRally);
        }
        unit.story().triedToRally(attempt.succeeds(), attempt.working());
        field.log(unit.event(field, "rally", attempt.succeeds()).explainedBy(attempt.working()));
        return attempt.succeeds();
    }
}
