package fieldpost.systems.platoon.umpire;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.umpire.CommonRehearsal;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Plays the usual sequence on a field that is laid out from one side's knowledge and its guesses. */
public final class PlatoonRehearsal extends CommonRehearsal<UnitType, BattleState, Battlefield> {
    private final Theatre theatre;
    private final SideSetup side;
    private final Knowledge knowledge;
    private final int comingTurn;
    private final List<Submission> orders;

    public PlatoonRehearsal(PlatoonView view, List<Submission> orders, ScenarioEntry defaults) {
        super(
                "systems.platoon.umpire",
                view.theatre().map(),
                defaults.members("unit-types").stream().map(UnitType::read).toList(),
                Area.of(view.deployedBy(orders).situation().units().stream()
                        .map(OwnUnit::hex)
                        .toList()),
                view.comingTurn(),
                view.theatre().timetable().turns());
        this.orders = orders;
        knowledge = view.knowledge();
        comingTurn = view.comingTurn();
        theatre = withOwnAndStandardTypes(view.theatre());
        side = facingAwayFromItsBase(view.side());
    }

    /** The scenario's other types, and what it changes in the standard ones, may be the enemy's. */
    private Theatre withOwnAndStandardTypes(Theatre known) {
        SortedMap<String, UnitType> types = new TreeMap<>();
        knowledge
                .roster()
                .units()
                .forEach(unit -> types.put(
                        unit.badge().type(),
                        known.tables().unitType(unit.badge().type()).orElseThrow()));
        standard.forEach(type -> types.put(RehearsalEnemy.keyOf(type), type));
        return new Theatre(
                known.title(),
                known.map(),
                known.daylight(),
                known.timetable(),
                known.tables().with(types),
                known.rules(),
                known.objectives(),
                known.exits(),
                known.distances());
    }

    /** A rehearsal is given nothing of the enemy's part of the scenario, not even his base. */
    private SideSetup facingAwayFromItsBase(SideSetup own) {
        return new SideSetup(
                own.id(),
                own.name(),
                own.number(),
                own.briefing(),
                own.formations(),
                own.formationSizes(),
                own.firstFormations(),
                own.companyNames(),
                own.base(),
                theatre.grid().opposite(own.base()),
                own.observers(),
                own.preparation(),
                own.sorties(),
                own.setUp(),
                own.establishment());
    }

    @Override
    protected PencilledEnemy.Kind kindOf(UnitType type) {
        int most = Math.min(theatre.number(PlatoonNumber.STACKING), RehearsalEnemy.MOST_UNITS * type.steps());
        return new PencilledEnemy.Kind(type.key(), type.symbol(), type.steps(), most);
    }

    @Override
    public List<String> postures() {
        return Arrays.stream(RehearsalEnemy.Posture.values())
                .filter(posture -> posture != RehearsalEnemy.Posture.HIDDEN
                        || theatre.rules().sighting().canHide())
                .map(Names::of)
                .toList();
    }

    @Override
    public Optional<Words> fault(PencilledEnemy enemy) {
        Hex hex = enemy.hex();
        boolean hides = RehearsalEnemy.Posture.named(enemy.posture()) == RehearsalEnemy.Posture.HIDDEN;
        return hides && !theatre.isVillage(hex) && !occupied.contains(hex)
                ? Optional.of(say("rehearsal.no-village", theatre.map().label(hex)))
                : super.fault(enemy);
    }

    @Override
    protected Optional<Words> barrier(UnitType type, Hex hex) {
        return theatre.canStand(type, hex)
                ? Optional.empty()
                : Optional.of(say("rehearsal.cannot-stand", theatre.map().label(hex), theatre.barrier(hex)));
    }

    private UnitType typeOf(Contact contact) {
        if (UnitKind.isTrucks(contact)) {
            return typeOf("truck");
        }
        UnitKind kind = UnitKind.of(contact);
        return kind == UnitKind.VEHICLE ? typeOf("medium-tank") : firstType(type -> type.kind() == kind);
    }

    @Override
    protected BattleState opening(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        RehearsalEnemy enemy = new RehearsalEnemy(theatre, side, knowledge);
        contacts.forEach(contact -> enemy.add(typeOf(contact), contact));
        pencilled.forEach(each -> enemy.add(typeOf(each.kind()), each));
        var own = BattleState.Force.of(knowledge, enemy.asSeen());
        var other = BattleState.Force.of(enemy.knowledge(), BattleState.Sightings.NONE);
        List<BattleState.Smoke> smoke = knowledge.smoke().stream()
                .map(hex -> new BattleState.Smoke(hex, comingTurn, side.id()))
                .toList();
        return new BattleState(
                comingTurn, inOrder(side.number(), own, other), smoke, new TreeMap<>(), List.of(), List.of(), null);
    }

    @Override
    protected Battlefield field(BattleState state, DiceSource luck) {
        SideSetup enemy = new RehearsalEnemy(theatre, side, knowledge).side();
        return new Battlefield(theatre, inOrder(side.number(), side, enemy), List.of(), state, luck);
    }

    @Override
    protected void playTurn(Battlefield field) {
        new PlatoonSequenceOfPlay(field, field.turn() == comingTurn ? orders : List.of(), List.of()).play();
    }

    @Override
    protected RehearsalScene scene(BattleState opening, Battlefield field, int turn) {
        return new RehearsalScenes(knowledge.roster().units()).of(field, side, turn);
    }
}
