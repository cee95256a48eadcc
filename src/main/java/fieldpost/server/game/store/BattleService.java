package fieldpost.server.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.saves.Saves;
import fieldpost.server.Refusal;
import fieldpost.server.game.PublishedTurn;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.SideKnowledge;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;

/**
 * Turns what a game has stored back into something that the engine can play, or a side can read.
 *
 * <p>What it has read it keeps, under keys that the database gives anew with every change: a scenario's edition, and a
 * snapshot's id. So no server can hold anything stale, and nothing need be struck out.
 */
@Service
public class BattleService {
    private static final int KEPT = 128;

    private final Cache<EditionsTurn, GameSetup<?>> setupsByEdition = cache();
    /** Games of one scenario share its map, and so the drawing of its ground. */
    private final Cache<String, GameSetup<?>> setupsByText = cache();

    private final Cache<Long, Object> states = cache();
    private final Cache<SidesTurn, PublishedTurn> published = cache();

    private final Cache<SidesPosition, SideKnowledge> knowledge = cache();
    private final RuleSystems systems;
    private final GameRepository games;
    private final SnapshotRepository snapshots;
    private final RulingRepository rulings;
    private final RuleChangeRepository changes;

    private record EditionsTurn(UUID edition, int turn) {}

    private record SidesPosition(String present, List<Integer> rethrown, String side) {}

    private record SidesTurn(SnapshotRepository.Span span, String side) {}

    BattleService(
            RuleSystems systems,
            GameRepository games,
            SnapshotRepository snapshots,
            RulingRepository rulings,
            RuleChangeRepository changes) {
        this.systems = systems;
        this.games = games;
        this.snapshots = snapshots;
        this.rulings = rulings;
        this.changes = changes;
    }

    /** Under the rules of the turn that the players know. */
    public GameSetup<?> setup(Game game) {
        return setup(game, game.turn());
    }

    GameSetup<?> setup(Game game, int turn) {
        return setupsByEdition.get(new EditionsTurn(game.edition(), turn), key -> asVoted(game, turn));
    }

    /** The later of two votes has the last word, even if it was held in an earlier turn. */
    private GameSetup<?> asVoted(Game game, int turn) {
        GameSetup<?> first = open(savedScenario(game));
        RuleSwitches rules = first.scenario().rules();
        for (RuleChange change : changes.findByGameIdOrderById(game.id())) {
            if (change.turn() <= turn) {
                rules = change.appliedTo(rules, first.catalogue());
            }
        }
        return rules.equals(first.scenario().rules())
                ? first
                : open(Saves.write(frozen(game).with(rules)));
    }

    /** The game's scenario under other house rules, unless it cannot be played so. */
    public FrozenScenario under(Game game, RuleSwitches rules) {
        List<String> conflicts = setup(game).catalogue().conflicts(rules);
        if (!conflicts.isEmpty()) {
            throw Refusal.faulty(String.join(" ", conflicts));
        }
        FrozenScenario changed = frozen(game).with(rules);
        Refusal.unlessSound("The scenario cannot be played under these rules. ", () -> open(Saves.write(changed)));
        return changed;
    }

    /** The battle as of the last published turn. A resolution in review is no part of it. */
    public Battle<?> present(Game game) {
        return after(game, setup(game), game.progress().lastPublished());
    }

    /** What a side knows of the {@link #present} battle. */
    public SideKnowledge known(Game game, String side) {
        return knowledge.get(
                new SidesPosition(keyOfPresent(game), game.casts().rethrown(), side),
                key -> SideKnowledge.of(present(game).view(side)));
    }

    /** Changes whenever the {@link #present} battle does, and is far cheaper to get. */
    public String keyOfPresent(Game game) {
        int published = game.progress().lastPublished();
        return game.edition() + " "
                + (published < 0
                        ? rulings.inForce(game.id(), 0)
                        : snapshots.id(game.id(), published).orElseThrow());
    }

    /** The battle from which the referee's turn begins. It is ahead of the players' in a stretch. */
    public Battle<?> beforeReach(Game game) {
        return after(game, setup(game, game.reach()), game.refereesProgress().lastPublished());
    }

    /** Only for a published turn: until then, the turns that a report covers may change. */
    public Optional<PublishedTurn> published(UUID game, int turn, String side) {
        return snapshots
                .findSpanByGameIdAndTurn(game, turn)
                .map(span -> published.get(
                        new SidesTurn(span, side),
                        key -> new PublishedTurn(
                                snapshots.report(game, turn, side).orElseThrow(Refusal::notFound),
                                played(game, turn, side),
                                played(game, turn - span.covers() + 1, side))));
    }

    private List<SeatOrders> played(UUID game, int turn, String side) {
        return snapshots.inputs(game, turn).orders().stream()
                .filter(orders -> orders.seat().side().equals(side))
                .toList();
    }

    private <S> Battle<S> after(Game game, GameSetup<S> setup, int turn) {
        if (turn < 0) {
            return setup.deploy(game.casts(), rulings.inForce(game.id(), 0));
        }
        Class<S> type = setup.system().stateType();
        Object state = states.get(
                snapshots.id(game.id(), turn).orElseThrow(),
                id -> Saves.read(snapshots.savedState(id).orElseThrow(Refusal::notFound), type));
        return new Battle<>(setup, type.cast(state), game.casts());
    }

    /** As it was before any vote. */
    public FrozenScenario frozen(Game game) {
        return Saves.read(savedScenario(game), FrozenScenario.class);
    }

    private String savedScenario(Game game) {
        return games.savedScenario(game.id()).orElseThrow(Refusal::notFound);
    }

    private GameSetup<?> open(String saved) {
        return setupsByText.get(
                saved, text -> Saves.read(text, FrozenScenario.class).open(systems));
    }

    /** The values are soft, since so many of the largest battles would not fit in memory. */
    private static <K, V> Cache<K, V> cache() {
        return Caffeine.newBuilder().maximumSize(KEPT).softValues().build();
    }
}
