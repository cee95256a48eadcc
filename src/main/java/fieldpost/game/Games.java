package fieldpost.game;

import fieldpost.account.Account;
import fieldpost.account.Accounts;
import fieldpost.account.Visitor;
import fieldpost.dice.Seed;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.FrozenScenario;
import fieldpost.format.Yaml;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.Typed;
import fieldpost.rulebook.Catalogue;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes a game from a scenario, which it freezes, and a secret seed. */
@Service
@Transactional
public class Games {
    public static final int LONGEST_SCENARIO = Yaml.LONGEST;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final GameRepository games;
    private final Accounts accounts;
    private final RuleSystems systems;
    private final Battles battles;
    private final Journal journal;
    private final Clock clock;

    Games(GameRepository games, Accounts accounts, RuleSystems systems, Battles battles, Journal journal, Clock clock) {
        this.games = games;
        this.accounts = accounts;
        this.systems = systems;
        this.battles = battles;
        this.journal = journal;
        this.clock = clock;
    }

    /** The account of a visitor who may start games. */
    public Account referee(Visitor visitor) {
        return accounts.referee(visitor)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_A_REFEREE, "Only a referee can start a game."));
    }

    public Desk create(Visitor visitor, String scenario) {
        Account referee = referee(visitor);
        if (Typed.exceeds(scenario, LONGEST_SCENARIO)) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "A scenario may be 5 MB long, and this one is longer.");
        }
        try {
            FrozenScenario frozen = FrozenScenario.of(Typed.clean(scenario), systems);
            var game = new Game(referee, frozen, frozen.open(systems).scenario(), secretSeed(), clock.instant());
            games.save(game);
            journal.note(
                    game,
                    "The game was made. The SHA-256 of its seed is "
                            + game.seed().hash() + ".");
            return new Desk(game);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(String.valueOf(fault.getMessage()));
        }
    }

    /** Turns these house rules on and all others off. Only before the briefing. */
    public void chooseRules(Desk desk, Set<String> on) {
        Game game = games.lock(desk.game());
        game.require(game.progress().phase() == Phase.PREPARING, "The house rules can no longer be changed");
        Catalogue catalogue = battles.setup(game).system().catalogue();
        game.playUnder(battles.under(game, catalogue.switches(rule -> on.contains(rule.key()))));
        journal.note(game, "The house rules were chosen.");
    }

    public static Seed secretSeed() {
        byte[] secret = new byte[Seed.BYTES];
        RANDOM.nextBytes(secret);
        return new Seed(secret);
    }
}
