package fieldpost.systems.initiative.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Chooses a battalion's way from what its side knows. */
public record BattalionMarch(Division division, Battalion battalion) {
    /** A point of a route is passed from the next hex, so that a column need not queue for it. */
    static final int NEAR_ENOUGH = 1;

    /** The hexes to enter, with so many left of its move. It does not end on a friend. */
    public List<Hex> way(int left) {
        if (division.isBesideEnemy(battalion.hex())) {
            return List.of();
        }
        return charge(left).orElseGet(() -> advance(left));
    }

    private Optional<List<Hex>> charge(int left) {
        BrigadeConduct conduct = division.conduct(battalion);
        return division.inSight().stream()
                .filter(enemy -> conduct.closes() && enemy.hex().distanceTo(battalion.hex()) <= left + 1)
                .filter(enemy -> division.onMap().stream()
                        .noneMatch(friend -> friend.hex().distanceTo(enemy.hex()) <= 1))
                .sorted(conduct.ranking(battalion.hex()))
                .flatMap(enemy -> chargeAt(enemy).stream())
                .filter(way -> way.size() <= left)
                .findFirst();
    }

    private Optional<List<Hex>> chargeAt(Contact enemy) {
        Area beside = Area.of(enemy.hex().neighbours().stream()
                .filter(hex -> isFree(hex)
                        && division.inSight().stream()
                                .noneMatch(other -> other.hex().equals(hex)))
                .toList());
        List<Hex> way = beside.isEmpty() ? List.of() : path(battalion.hex(), beside, beside);
        return Optional.of(way).filter(found -> !found.isEmpty() && beside.contains(found.get(found.size() - 1)));
    }

    private List<Hex> advance(int left) {
        String id = battalion.id();
        Hex at = battalion.hex();
        OpsheetBook<BrigadeConduct> book = division.opsheets().reaching(id, at, NEAR_ENOUGH);
        List<Hex> way = new ArrayList<>();
        boolean turns = true;
        while (turns && way.size() < left && !book.next(id).isEmpty()) {
            int ahead = book.ahead(id).size();
            turns = false;
            Iterator<Hex> leg = path(at, ahead > 0 ? book.next(id) : roomAt(book.next(id)), Area.NONE)
                    .iterator();
            while (!turns && leg.hasNext() && way.size() < left) {
                at = leg.next();
                way.add(at);
                book = book.reaching(id, at, NEAR_ENOUGH);
                turns = book.ahead(id).size() < ahead;
            }
        }
        return endingWithRoom(way);
    }

    /** It steps aside only to gain ground, or it would sway from one side of a queue to the other. */
    private List<Hex> endingWithRoom(List<Hex> way) {
        Hex start = battalion.hex();
        return spacing().endingWithRoom(start, way, steps -> {
            Hex end = steps.get(steps.size() - 1);
            Hex aim = way.get(way.size() - 1);
            return way.contains(end) || (isUsable(end) && end.distanceTo(aim) < start.distanceTo(aim));
        });
    }

    private Area roomAt(Area objective) {
        Area room = spacing().roomAt(objective, this::isUsable);
        return room.isEmpty() ? objective : room;
    }

    private boolean isUsable(Hex hex) {
        return division.rules().canStand(hex) && !division.isBesideEnemy(hex);
    }

    private Spacing spacing() {
        return division.spacingFor(battalion);
    }

    /**
     * Round the enemy if that costs no more than a move, and else up to him. One that set out for a far bridge would
     * turn back as soon as he shifted.
     */
    private List<Hex> path(Hex start, Area goal, Area dared) {
        Area shunned = Area.of(division.inSight().stream()
                        .flatMap(enemy -> enemy.hex().within(1).stream())
                        .toList())
                .minus(dared);
        List<Hex> direct = avoiding(Area.NONE, start, goal);
        if (direct.stream().noneMatch(shunned::contains)) {
            return direct;
        }
        List<Hex> round = avoiding(shunned, start, goal);
        int toGo = goal.distanceTo(round.isEmpty() ? start : round.get(round.size() - 1));
        return round.size() + toGo <= direct.size() + division.rules().hexes(InitiativeNumber.MOVE)
                ? round
                : direct.stream().takeWhile(hex -> !shunned.contains(hex)).toList();
    }

    private List<Hex> avoiding(Area shunned, Hex start, Area goal) {
        InitiativeRulesInForce rules = division.rules();
        return PathFinder.cheapest(
                rules.map().grid(),
                start,
                goal,
                1,
                (from, to) -> rules.canStand(to) && !shunned.contains(to) ? 1 : PathFinder.BARRED);
    }

    /** The next hex away from an enemy who has beaten it, as near as may be to its base. */
    public Optional<Hex> stepBackFrom(Hex victor) {
        Hex at = battalion.hex();
        return at.neighbours().stream()
                .filter(hex -> isFree(hex) && hex.distanceTo(victor) > at.distanceTo(victor))
                .filter(hex -> division.inSight().stream()
                        .noneMatch(enemy -> enemy.hex().equals(hex)))
                .min(Comparator.comparing(division::isBesideEnemy)
                        .thenComparingInt(division.setup().base()::distanceTo));
    }

    private boolean isFree(Hex hex) {
        return division.rules().canStand(hex) && spacing().fits(hex);
    }
}
