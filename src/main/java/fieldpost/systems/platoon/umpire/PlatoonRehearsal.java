package fieldpost.systems.platoon.umpire;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plays the usual sequence on a field that is laid out from one side's knowledge and its guesses. */
public final class PlatoonRehearsal implements RehearsalUmpire {
    private final Theatre theatre;
    private final SideSetup side;
    private final Knowledge knowledge;
    private final int comingTurn;
    private final List<Submission> orders;
    private final List<UnitType> standard;
    private final Area occupied;

    public PlatoonRehearsal(PlatoonView view, List<Submission> orders, ScenarioEntry defaults) {
        this.orders = orders;
        knowledge = view.knowledge();
        comingTurn = view.comingTurn();
        standard = defaults.members("unit-types").stream().map(UnitType::read).toList();
        theatre = withOwnAndStandardTypes(view.theatre());
        side = facingAwayFromItsBase(view.side());
        occupied = Area.of(view.deployedBy(orders).situation().units().stream()
                .map(OwnUnit::hex)
                .toList());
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
        standard.forEach(type -> types.put(SupposedArmy.keyOf(type), type));
        return new Theatre(
                known.title(),
                known.map(),
                known.daylight(),
                known.timetable(),
                known.tables().with(types),
                known.rules());
    }

    /** A rehearsal is given nothing of the enemy's part of the scenario, not even his base. */
    private SideSetup facingAwayFromItsBase(SideSetup own) {
        return new SideSetup(
                own.id(),
                own.name(),
                own.number(),
                own.briefing(),
                own.formations(),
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
    public List<PencilledEnemy.Kind> kinds() {
        return standard.stream()
                .map(type -> new PencilledEnemy.Kind(
                        type.key(),
                        type.symbol(),
                        type.steps(),
                        Math.min(theatre.figure(PlatoonNumber.STACKING), SupposedArmy.MOST_UNITS * type.steps())))
                .toList();
    }

    @Override
    public List<String> postures() {
        return Arrays.stream(SupposedArmy.Posture.values())
                .filter(posture -> posture != SupposedArmy.Posture.HIDDEN
                        || theatre.rules().sighting().canHide())
                .map(Names::of)
                .toList();
    }

    @Override
    public List<String> assumptions() {
        return List.of(
                "A contact is where it was last seen, as strong as it was reported, ready to fire and not dug in. Infantry are rifle platoons, and vehicles medium tanks.",
                "Enemies have Fieldpost’s standard values, and no artillery or aircraft. They defend their ground, or attack the hex that they make for.",
                "Reinforcements come when and where they were promised. Smoke that you know of lasts one more turn.");
    }

    @Override
    public Optional<String> fault(PencilledEnemy enemy) {
        UnitType type = typeOf(enemy.kind());
        String label = theatre.map().label(enemy.hex());
        if (occupied.contains(enemy.hex())) {
            return Optional.of("Your side has units in " + label + ". Choose another hex.");
        }
        if (SupposedArmy.Posture.named(enemy.posture()) == SupposedArmy.Posture.HIDDEN
                && !theatre.isVillage(enemy.hex())) {
            return Optional.of("It can hide only in a village hex, and " + label + " is none.");
        }
        return Stream.concat(Stream.of(enemy.hex()), Stream.ofNullable(enemy.goal()))
                .filter(hex -> !theatre.canStand(type, hex))
                .findFirst()
                .map(hex ->
                        "It cannot stand in " + theatre.map().label(hex) + ", which is " + theatre.barrier(hex) + ".");
    }

    private UnitType typeOf(String kind) {
        return standard.stream()
                .filter(type -> type.key().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    private UnitType typeOf(Contact contact) {
        return UnitKind.of(contact) == UnitKind.VEHICLE
                ? typeOf("medium-tank")
                : standard.stream()
                        .filter(type -> type.kind() == UnitKind.of(contact))
                        .findFirst()
                        .orElseThrow();
    }

    @Override
    public List<RehearsalScene> play(
            List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck) {
        SupposedArmy enemy = new SupposedArmy(theatre, side, knowledge);
        contacts.stream()
                .filter(contact -> !occupied.contains(contact.hex()))
                .forEach(contact -> enemy.add(typeOf(contact), contact));
        pencilled.forEach(each -> enemy.add(typeOf(each.kind()), each));
        List<SideSetup> sides = Stream.of(side, enemy.side())
                .sorted(comparingInt(SideSetup::number))
                .toList();
        BattleState state = opening(enemy);
        RehearsalScenes scenes = new RehearsalScenes(knowledge.roster().units());
        List<RehearsalScene> played = new ArrayList<>();
        if (comingTurn > 0) {
            played.add(scenes.of(field(sides, state, luck), side, comingTurn - 1));
        }
        int last = Math.min(theatre.timetable().turns(), Math.max(0, comingTurn - 1) + turns);
        for (int turn = comingTurn; turn <= last; turn++) {
            Battlefield field = field(sides, state, luck);
            new SequenceOfPlay(field, turn == comingTurn ? orders : List.of(), List.of()).play();
            played.add(scenes.of(field, side, turn));
            state = field.save(turn + 1, null);
        }
        return played;
    }

    private Battlefield field(List<SideSetup> sides, BattleState state, DiceSource luck) {
        return new Battlefield(theatre, sides, List.of(), state, new Dice(luck, state.turn()));
    }

    private BattleState opening(SupposedArmy enemy) {
        var own = new BattleState.Force(knowledge, enemy.asSeen(), BattleState.Secrets.NONE, new TreeMap<>());
        var other = new BattleState.Force(
                enemy.knowledge(), BattleState.Sightings.NONE, BattleState.Secrets.NONE, new TreeMap<>());
        return new BattleState(
                comingTurn,
                side.number() == 0 ? List.of(own, other) : List.of(other, own),
                knowledge.smoke().stream()
                        .map(hex -> new BattleState.Smoke(hex, comingTurn, side.id()))
                        .toList(),
                new TreeMap<>(),
                List.of(),
                null);
    }
}
