package fieldpost.server.game.setup;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlReader;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes a game from a scenario, which it freezes, and a secret seed. */
@Service
@Transactional
public class GameSetupService {
    public static final int LONGEST_SCENARIO = YamlReader.LONGEST;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final GameRepository games;
    private final AccountService accounts;
    private final RuleSystems systems;
    private final BattleService battles;
    private final JournalService journal;
    private final Clock clock;

    GameSetupService(
            GameRepository games,
            AccountService accounts,
            RuleSystems systems,
            BattleService battles,
            JournalService journal,
            Clock clock) {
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

    public RefereeAccess create(Visitor visitor, String scenario) {
        return create(referee(visitor), scenario).refereeAccess();
    }

    /** The caller has checked his right. */
    public Game create(Account referee, String scenario) {
        if (TypedText.exceeds(scenario, LONGEST_SCENARIO)) {
            throw Refusal.tooLong("A scenario may be 5 MB long, and this one is longer.");
        }
        FrozenScenario frozen = Refusal.unlessSound("", () -> FrozenScenario.of(TypedText.clean(scenario), systems));
        Game game =
                games.save(new Game(referee, frozen, frozen.open(systems).scenario(), secretSeed(), clock.instant()));
        journal.note(
                game,
                "The game was made. The SHA-256 of its seed is " + game.seed().hash() + ".");
        return game;
    }

    /** Turns these house rules on and all others off. Only before the briefing. */
    public void chooseRules(RefereeAccess desk, Set<String> on) {
        Game game = games.lock(desk.game());
        game.require(game.phase() == GamePhase.PREPARING, "The house rules can no longer be changed");
        RuleCatalogue catalogue = battles.setup(game).catalogue();
        game.playUnder(battles.under(game, catalogue.switches(rule -> on.contains(rule.key()))));
        journal.note(game, "The house rules were chosen.");
    }

    RuleBuilder ruleBuilder(RefereeAccess desk) {
        return ruleBuilder(battles.frozen(games.read(desk.game())));
    }

    private RuleBuilder ruleBuilder(FrozenScenario frozen) {
        return new RuleBuilder(ScenarioDraft.of(frozen.text()), systems);
    }

    /** Adds a rule of the referee's own, which is then on, or changes one. Only before the briefing. */
    void writeRule(RefereeAccess desk, RuleForm form) {
        Game game = games.lock(desk.game());
        game.require(game.phase() == GamePhase.PREPARING, "The house rules can no longer be changed");
        FrozenScenario old = battles.frozen(game);
        RuleCatalogue known = battles.setup(game).catalogue();
        var written = new FrozenScenario(ruleBuilder(old).with(form).text(), old.defaults(), old.rules());
        RuleCatalogue catalogue = Refusal.unlessSound(
                "The rule was not saved. ", () -> written.open(systems).catalogue());
        game.playUnder(written.with(catalogue.switches(
                rule -> known.find(rule.key()).isEmpty() || old.rules().isOn(rule))));
        journal.note(game, "A house rule of the referee's own was written.");
    }

    public static Seed secretSeed() {
        byte[] secret = new byte[Seed.BYTES];
        RANDOM.nextBytes(secret);
        return new Seed(secret);
    }
}
