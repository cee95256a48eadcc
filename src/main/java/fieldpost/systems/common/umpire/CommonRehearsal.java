package fieldpost.systems.common.umpire;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plays a system's usual sequence between one side and the enemies that it supposes.
 *
 * @param <T> the system's type of unit
 * @param <S> its state between two turns
 */
public abstract class CommonRehearsal<T, S, F extends CommonBattlefield<S, ?>> implements RehearsalUmpire {
    /** Fieldpost's own types, since those that a scenario adds or changes may be the enemy's. */
    protected final List<T> standard;

    /** The hexes of the side's own units. */
    protected final Area occupied;

    private final String bundle;
    private final HexMap map;
    private final int comingTurn;
    private final int lastTurn;

    /** The bundle is that of the system's battlefield. */
    protected CommonRehearsal(
            String bundle, HexMap map, List<T> standard, Area occupied, int comingTurn, int lastTurn) {
        this.bundle = bundle;
        this.map = map;
        this.standard = standard;
        this.occupied = occupied;
        this.comingTurn = comingTurn;
        this.lastTurn = lastTurn;
    }

    protected abstract PencilledEnemy.Kind kindOf(T type);

    /** Why a type of unit cannot stand in a hex. */
    protected abstract Optional<Words> barrier(T type, Hex hex);

    /** The position before the coming turn. */
    protected abstract S opening(List<Contact> contacts, List<PencilledEnemy> pencilled);

    protected abstract F field(S state, DiceSource luck);

    protected abstract void playTurn(F field);

    protected abstract RehearsalScene scene(S opening, F field, int turn);

    @Override
    public final List<PencilledEnemy.Kind> kinds() {
        return standard.stream().map(this::kindOf).toList();
    }

    @Override
    public final List<Words> assumptions() {
        return List.of(words("rehearsal.contacts"), words("rehearsal.enemies"), words("rehearsal.reinforcements"));
    }

    private Words words(String key, Object... arguments) {
        return new Texts(bundle + ".wording").say(key, arguments);
    }

    protected final T typeOf(String kind) {
        return firstType(type -> kindOf(type).key().equals(kind));
    }

    protected final T firstType(Predicate<T> test) {
        return standard.stream().filter(test).findFirst().orElseThrow();
    }

    /** In the scenario's order of sides. */
    protected static <E> List<E> inOrder(int sideNumber, E own, E enemy) {
        return sideNumber == 0 ? List.of(own, enemy) : List.of(enemy, own);
    }

    @Override
    public Optional<Words> fault(PencilledEnemy enemy) {
        if (occupied.contains(enemy.hex())) {
            return Optional.of(words("rehearsal.taken", map.label(enemy.hex())));
        }
        return Stream.concat(Stream.of(enemy.hex()), Stream.ofNullable(enemy.goal()))
                .flatMap(hex -> barrier(typeOf(enemy.kind()), hex).stream())
                .findFirst();
    }

    @Override
    public final List<RehearsalScene> play(
            List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck) {
        S opening = opening(
                contacts.stream().filter(each -> !occupied.contains(each.hex())).toList(), pencilled);
        List<RehearsalScene> scenes = new ArrayList<>();
        if (comingTurn > 0) {
            scenes.add(scene(opening, field(opening, luck), comingTurn - 1));
        }
        S state = opening;
        for (int turn = comingTurn; turn <= Math.min(lastTurn, Math.max(0, comingTurn - 1) + turns); turn++) {
            F field = field(state, luck);
            playTurn(field);
            scenes.add(scene(opening, field, turn));
            state = field.save(turn + 1, null);
        }
        return scenes;
    }
}
