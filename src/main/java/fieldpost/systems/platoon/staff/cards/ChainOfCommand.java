package fieldpost.systems.platoon.staff.cards;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hq;
import fieldpost.systems.platoon.staff.OpsheetFacts.HqTooFar;
import fieldpost.systems.platoon.staff.OpsheetFacts.Leaderless;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which HQ commands whom, and how far it reaches. An HQ with no unit on the map is in reach of all. */
public record ChainOfCommand(Headquarters hq) {

    private static final int BATTALION_INCHES = 24;
    private static final int REGIMENT_INCHES = 36;
    private static final int BATTALION_CARDS = 3;
    private static final int REGIMENT_CARDS = 7;

    /** Artillery always defends, and observers and HQs go along with the rest. */
    public boolean takesCards(Unit unit) {
        return !isArtillery(unit) && unit.kind() != UnitKind.OBSERVER;
    }

    public static boolean isArtillery(Unit unit) {
        return unit.kind() == UnitKind.GUN || unit.kind() == UnitKind.AT_GUN;
    }

    public String regiment() {
        return hq.side().id();
    }

    /** The battalions, and then the regiment. */
    public List<String> seats() {
        return Stream.concat(hq.side().formationIds().stream(), Stream.of(regiment()))
                .toList();
    }

    public int handSize(String seat) {
        return seat.equals(regiment()) ? REGIMENT_CARDS : BATTALION_CARDS;
    }

    /** Under which formation a seat's news is told. */
    public String addressOf(String seat) {
        return seat.equals(regiment()) ? "" : seat;
    }

    public Hq nameOf(String seat) {
        return new Hq(seat.equals(regiment()) ? "" : hq.side().nameOf(seat));
    }

    /** The seat whose HQ commands a formation now. */
    public String over(String formation) {
        return hq.cards().takenOver().getOrDefault(formation, formation);
    }

    private Optional<Unit> unitOf(String seat) {
        return Optional.ofNullable(hq.side().establishment().hqs().get(seat)).flatMap(hq.roster()::find);
    }

    public Optional<Unit> onMap(String seat) {
        return unitOf(seat).filter(Unit::isOnMap);
    }

    public boolean isLost(String seat) {
        return unitOf(seat).filter(Unit::isGone).isPresent();
    }

    public int battalionReach() {
        return BATTALION_INCHES / hq.theatre().number(PlatoonNumber.INCHES_PER_HEX);
    }

    private int regimentReach() {
        return REGIMENT_INCHES / hq.theatre().number(PlatoonNumber.INCHES_PER_HEX);
    }

    /** Orders of turn 0 are given before the battle, wherever the units are. */
    private boolean isBeyond(String seat, Unit unit, int hexes) {
        return hq.turn() > 0
                && unit.isOnMap()
                && onMap(seat)
                        .filter(post -> post.hex().distanceTo(unit.hex()) > hexes)
                        .isPresent();
    }

    public boolean reaches(Unit unit) {
        return !isBeyond(over(unit.formation()), unit, battalionReach());
    }

    /** Why no change of orders can come to a formation, if none can. */
    public Optional<Fact> breach(String formation) {
        String seat = over(formation);
        if (isLost(seat)) {
            return Optional.of(new Leaderless(nameOf(seat)));
        }
        return onMap(seat)
                .filter(post -> isBeyond(regiment(), post, regimentReach()))
                .map(post -> new HqTooFar(nameOf(seat), regimentReach()));
    }
}
