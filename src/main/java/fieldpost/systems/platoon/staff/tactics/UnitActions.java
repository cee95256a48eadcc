package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.KnownMines;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import java.util.List;

/** What a staff can have its units do. The umpire carries it out, and tells the headquarters what came of it. */
public interface UnitActions {
    void changeMode(Unit unit, UnitMode mode);

    void hide(Unit unit, boolean hide);

    void recover(Unit unit);

    /** By the exit on which it stands. */
    void leave(Unit unit);

    /** Rolls for a company of an overstretched formation, and says whether it waits for orders in this turn. */
    boolean awaitsOrders(List<Unit> company, SpanOfCommand span);

    /** One hex. It may draw fire, or turn out to be an assault. */
    void step(MovingStack stride, Hex to);

    void fire(List<Unit> firers, Hex hex);

    void laySmoke(Unit mortar, Hex hex);

    void suppress(Unit firer, Hex hex);

    /** Says whether there was a stationary armoured train in the neighbouring hex to break into. */
    boolean breakIn(Unit unit, Hex hex);

    /** Gives the unit's turn to laying or clearing mines, and says whether that has finished the job. */
    boolean work(Unit pioneers, KnownMines.Job job, Hex hex);

    /** The two are in one hex, and there is room. */
    void load(Unit unit, Unit carrier);

    void unload(Unit unit);
}
