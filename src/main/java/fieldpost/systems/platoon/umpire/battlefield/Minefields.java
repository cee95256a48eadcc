package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.MinesCleared;
import fieldpost.systems.platoon.staff.BattleFacts.MinesFound;
import fieldpost.systems.platoon.staff.BattleFacts.MinesGone;
import fieldpost.systems.platoon.staff.BattleFacts.MinesLaid;
import fieldpost.systems.platoon.staff.KnownMines;
import java.util.List;

/** Where one side's mines really lie, and how that side comes to know of mines and of their going. */
public final class Minefields {
    private final Battlefield field;
    private final Army army;
    private Area hexes;

    Minefields(Battlefield field, Army army, Area hexes) {
        this.field = field;
        this.army = army;
        this.hexes = hexes;
    }

    public Area hexes() {
        return hexes;
    }

    private KnownMines known() {
        return army.hq().mines();
    }

    private Minefields enemys() {
        return field.enemyOf(army).minefields();
    }

    /** With the side's knowledge, and without the enemy's. */
    public void lay(Area more) {
        hexes = hexes.plus(more);
        known().addOwn(more);
    }

    /** With the side's knowledge, and without the enemy's. */
    public void lift(Area gone) {
        hexes = hexes.minus(gone);
        known().forgetOwn(gone);
    }

    /** The side finds the enemy's mines under the units that were put there, and where it sets up. */
    public void searchOwnGround() {
        Area searched = Area.of(
                        army.roster().in(enemys().hexes).stream().map(Unit::hex).toList())
                .plus(field.turn() == 0 ? army.hq().side().setUp().whole() : Area.NONE);
        Area found = enemys().hexes.sharedWith(searched).minus(known().enemy());
        if (!found.isEmpty()) {
            known().addEnemy(found);
            tell("", new MinesFound(field.theatre().grid().label(found)));
        }
    }

    /** One of the side's units has entered a hex, and sees whether the mines that it expected are there. */
    void visit(Hex hex) {
        if (known().own().contains(hex) && !hexes.contains(hex)) {
            known().forgetOwn(Area.of(hex));
            tell("", new MinesGone(hex, true));
        }
        if (known().enemy().contains(hex) && !enemys().hexes.contains(hex)) {
            known().forgetEnemy(Area.of(hex));
            tell("", new MinesGone(hex, false));
        }
    }

    /** Some of the side's pioneers give their turn to a job. Says whether that has finished it. */
    public boolean work(Unit pioneers, KnownMines.Job job, Hex hex) {
        int turns = job.turns(field.theatre());
        if (!known().finishes(job, hex, turns)) {
            return false;
        }
        Event event = job == KnownMines.Job.LAY ? finishLaying(pioneers, hex) : finishClearing(pioneers, hex);
        field.log(event.explainedBy(Working.under(BaseRule.MINES)
                .given(field.words("TurnsOfWork"), turns)
                .giving(field.words("done"))));
        return true;
    }

    private Event finishLaying(Unit pioneers, Hex hex) {
        lay(Area.of(hex));
        tell(pioneers.formation(), new MinesLaid(pioneers.toString(), hex));
        return army.event("minefield.laid", List.of(pioneers), hex);
    }

    private Event finishClearing(Unit pioneers, Hex hex) {
        boolean wereThere = hexes.contains(hex) || enemys().hexes.contains(hex);
        lift(Area.of(hex));
        known().forgetEnemy(Area.of(hex));
        enemys().hexes = enemys().hexes.minus(Area.of(hex));
        if (field.enemyOf(army).spotting().hasSpotted(pioneers)
                || !field.enemyOf(army).roster().at(hex).isEmpty()) {
            enemys().visit(hex);
        }
        tell(pioneers.formation(), new MinesCleared(pioneers.toString(), hex, wereThere));
        return army.event("minefield.cleared", List.of(pioneers), hex, wereThere);
    }

    private void tell(String formation, Fact news) {
        army.journal().tell(Observation.Topic.HEADLINE, formation, news);
    }
}
