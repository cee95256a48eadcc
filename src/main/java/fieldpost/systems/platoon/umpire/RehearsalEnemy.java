package fieldpost.systems.platoon.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.platoon.rules.BandedValue;
import fieldpost.systems.platoon.rules.CommandStructure;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.PreparationRating;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.KnownMines;
import fieldpost.systems.platoon.staff.OpsheetAcceptance;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The enemy of a rehearsal: units for a side's contacts and for what it has pencilled in, each group with an opsheet. */
final class RehearsalEnemy {
    /** In one pencilled group. */
    static final int MOST_UNITS = 15;

    /** No id or key in a scenario has a space, so this one is nobody's. */
    private static final String ID = "supposed enemy";

    enum Posture {
        READY(UnitMode.FIRE),
        DUG_IN(UnitMode.DUG_IN),
        MOVING(UnitMode.MOVE),
        HIDDEN(UnitMode.FIRE);

        private final UnitMode mode;

        Posture(UnitMode mode) {
            this.mode = mode;
        }

        static Posture named(String name) {
            return Arrays.stream(values())
                    .filter(posture -> Names.of(posture).equals(name))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private final Theatre theatre;
    private final SideSetup side;
    private final Knowledge opponent;
    private final List<SavedUnit> units = new ArrayList<>();
    private final List<Opsheet> opsheets = new ArrayList<>();
    private final SortedMap<String, String> marks = new TreeMap<>();

    RehearsalEnemy(Theatre theatre, SideSetup rehearsing, Knowledge opponent) {
        this.theatre = theatre;
        this.opponent = opponent;
        side = new SideSetup(
                ID,
                "The enemy",
                1 - rehearsing.number(),
                "",
                List.of(new ReportHeading.Formation(ID + " force", "The enemy")),
                // However many are pencilled in, they have commanders enough.
                Map.of(ID + " force", Integer.MAX_VALUE),
                Map.of(),
                Map.of(),
                /* base= */ rehearsing.front(),
                /* front= */ rehearsing.base(),
                SideSetup.Doctrine.ANY,
                PreparationRating.AVERAGE,
                new BandedValue(List.of()),
                SetUpAreas.NONE,
                CommandStructure.PLAIN);
    }

    /** Keeps a standard type apart from the side's own of that name, which the scenario may have changed. */
    static String keyOf(UnitType type) {
        return ID + " " + type.key();
    }

    void add(UnitType type, Contact contact) {
        List<String> ids = add(
                type, new PencilledEnemy(type.key(), contact.strength(), Names.of(Posture.READY), contact.hex(), null));
        if (contact.current()) {
            ids.forEach(id -> marks.put(id, contact.id()));
        }
    }

    List<String> add(UnitType type, PencilledEnemy enemy) {
        String company = "group-" + (opsheets.size() + 1);
        Posture posture = Posture.named(enemy.posture());
        List<String> ids = new ArrayList<>();
        for (int left = enemy.strength(); left > 0; left -= type.steps()) {
            String id = company + "-" + (ids.size() + 1);
            int steps = Math.min(left, type.steps());
            ids.add(id);
            units.add(SavedUnit.fresh(
                    new Unit.Badge(id, id, keyOf(type), company, false, steps),
                    side.formationIds().get(0),
                    0,
                    enemy.hex(),
                    steps,
                    posture.mode,
                    posture == Posture.HIDDEN,
                    theatre.map().hasRoad(enemy.hex())));
        }
        // Without an opsheet they would retreat after three turns of contact.
        List<Clause> clauses = List.of(
                new Clause.Zone(theatre.grid().whole()),
                new Clause.Objective(way(Objects.requireNonNullElse(enemy.goal(), enemy.hex()))),
                new Clause.Failure(way(side.base()), ""));
        opsheets.add(new Opsheet(
                company, enemy.goal() == null ? OpsheetType.HASTY_DEFENCE : OpsheetType.ATTACK, ids, clauses, ""));
        return ids;
    }

    private List<Waypoint> way(Hex hex) {
        return List.of(Waypoint.at(hex, theatre.map()));
    }

    SideSetup side() {
        return side;
    }

    /** Its opsheets are taken in as of turn 0, and none has to wait. */
    Knowledge knowledge() {
        Headquarters hq = new Headquarters(
                theatre,
                side,
                Knowledge.opening(
                        units,
                        List.of(),
                        KnownMines.Saved.opening(opponent.mines().enemy(), 0)),
                0);
        opsheets.forEach(new OpsheetAcceptance(hq, side.formationIds().get(0))::accept);
        hq.plans().all().forEach(Plan::ripen);
        hq.plans().putIntoEffect();
        return hq.save();
    }

    /** What the side sees now stays spotted, and new contacts take no number that it still uses. */
    BattleState.Sightings asSeen() {
        SortedMap<String, BattleState.Look> looks = new TreeMap<>();
        opponent.contacts().forEach(contact -> looks.put(contact.id(), new BattleState.Look(0, 100)));
        int numbered = Stream.of(
                        looks.keySet().stream(),
                        opponent.standoffs().ruled().keySet().stream(),
                        opponent.standoffs().counts().stream().flatMap(count -> count.passed().stream()))
                .flatMap(ids -> ids)
                .mapToInt(id -> Integer.parseInt(id.substring(1)))
                .max()
                .orElse(0);
        return new BattleState.Sightings(marks, looks, new TreeSet<>(), numbered);
    }
}
