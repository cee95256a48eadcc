package fieldpost.server.game.store;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.GameSetup;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.GamePhase;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Changes a game's house rules, and says how they change from turn to turn. The caller holds the game's lock. */
@Service
public record HouseRuleService(BattleService battles, RuleChangeRepository changes) {
    /** From the present turn on, unless the scenario cannot be played so. */
    public void turn(Game game, String rule, boolean on) {
        if (game.phase() == GamePhase.PREPARING) {
            game.playUnder(battles.under(game, battles.setup(game).turning(rule, on)));
        } else {
            check(game, rule, on);
            changes.save(new RuleChange(game, rule, on));
            game.newEdition();
        }
    }

    /** Refuses a change under which the present turn, or one that the game was taken back from, cannot be played. */
    public void check(Game game, String rule, boolean on) {
        Stream.concat(Stream.of(game.turn()), turnsOfChange(game, game.turn()))
                .forEach(turn -> battles.under(game, battles.setup(game, turn).turning(rule, on)));
    }

    /** A sentence for each rule that changes after one turn, up to another. */
    public List<Words> changesBetween(Game game, int after, int upTo) {
        return turnsOfChange(game, after)
                .filter(turn -> turn <= upTo)
                .flatMap(turn -> changesAt(game, turn))
                .toList();
    }

    private Stream<Words> changesAt(Game game, int turn) {
        GameSetup<?> earlier = battles.setup(game, turn - 1);
        RuleSwitches rules = battles.setup(game, turn).scenario().rules();
        return earlier.catalogue().rules().stream()
                .filter(rule -> earlier.scenario().rules().isOn(rule) != rules.isOn(rule))
                .map(rule -> announcement(rule, rules.isOn(rule), turn));
    }

    public static Words announcement(Rule rule, boolean on, int turn) {
        return say("poll.carried", rule.title(), on, turn);
    }

    private Stream<Integer> turnsOfChange(Game game, int after) {
        return changes.findByGameIdOrderById(game.id()).stream()
                .map(RuleChange::turn)
                .filter(turn -> turn > after)
                .distinct()
                .sorted();
    }
}
