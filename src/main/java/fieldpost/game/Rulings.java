package fieldpost.game;

import fieldpost.engine.Ruling;
import fieldpost.orders.Line;
import fieldpost.rulebook.Finding;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The referee's decisions about the present turn. One made in review resolves the turn again, with the same dice. */
@Service
@Transactional
public class Rulings {
    private static final int LONGEST = 8 * 1024;

    private final GameRepository games;
    private final RulingRepository rulings;
    private final Battles battles;
    private final Turns turns;
    private final Journal journal;

    public record Standing(long id, Ruling ruling) {}

    Rulings(GameRepository games, RulingRepository rulings, Battles battles, Turns turns, Journal journal) {
        this.games = games;
        this.rulings = rulings;
        this.battles = battles;
        this.turns = turns;
        this.journal = journal;
    }

    public List<Standing> of(Desk desk, int turn) {
        return rulings.findStanding(desk.game(), turn).stream()
                .map(row -> new Standing(row.id(), row.ruling()))
                .toList();
    }

    /** Returns its warnings; a ruling with an error is refused. */
    public List<Finding> make(Desk desk, int turn, String text, String reason) {
        var ruling = new Ruling(Typed.clean(text).strip(), Typed.clean(reason).strip());
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "No ruling can be made on turn " + turn);
        List<Finding> warnings = check(game, ruling);
        rulings.save(new RulingRow(game, ruling));
        journal.note(game, "Ruling: “" + ruling.text() + "”. Reason: " + ruling.reason());
        turns.reviseIfInReview(game);
        return warnings;
    }

    public void withdraw(Desk desk, int turn, long id) {
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "A ruling on turn " + turn + " cannot be withdrawn");
        for (RulingRow row : rulings.findStanding(game.id(), turn)) {
            if (row.id() == id) {
                row.withdraw();
                journal.note(game, "Ruling withdrawn: “" + row.ruling().text() + "”.");
                turns.reviseIfInReview(game);
            }
        }
    }

    private List<Finding> check(Game game, Ruling ruling) {
        if (Typed.exceeds(ruling.text() + ruling.reason(), LONGEST)) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "A ruling and its reason may be 8 KB long. Shorten them.");
        }
        if (Line.of(ruling.text(), 1).stream().filter(line -> !line.isBlank()).count() != 1) {
            throw Refusal.faulty("A ruling is one statement, on one line.");
        }
        List<Finding> findings = battles.present(game).check(ruling);
        if (findings.stream().anyMatch(Finding::isError)) {
            throw Refusal.faulty(findings.stream().map(Finding::message).collect(Collectors.joining(" ")));
        }
        if (ruling.reason().isEmpty()) {
            throw Refusal.faulty("Give a reason, so that the ruling can be explained later.");
        }
        return findings;
    }
}
