package fieldpost.game;

import fieldpost.engine.Ruling;
import fieldpost.orders.Line;
import fieldpost.rulebook.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The referee's decisions about the present turn. One made in review resolves the turn again, with the same dice. */
@Service
@Transactional
public class Rulings {
    private static final int LONGEST = 16 * 1024;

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

    /** Makes a ruling of each line, or none if one has an error. Returns their warnings. */
    public List<Finding> make(Desk desk, int turn, String text, String reason) {
        if (Typed.exceeds(text + reason, LONGEST)) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "Rulings and their reason may be 16 KB long. Make fewer at once.");
        }
        List<Line> lines = Line.of(Typed.clean(text), 1).stream()
                .filter(line -> !line.isBlank())
                .toList();
        if (lines.isEmpty()) {
            throw Refusal.faulty("Say what you rule.");
        }
        if (reason.isBlank()) {
            throw Refusal.faulty("Give a reason, so that the ruling can be explained later.");
        }
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "No ruling can be made on turn " + turn);
        List<Finding> warnings = new ArrayList<>();
        lines.forEach(line -> warnings.addAll(
                enter(game, new Ruling(line.text().strip(), Typed.clean(reason).strip()))));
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

    private List<Finding> enter(Game game, Ruling ruling) {
        List<Finding> findings = battles.present(game).check(ruling);
        if (findings.stream().anyMatch(Finding::isError)) {
            throw Refusal.faulty("“" + ruling.text() + "” cannot stand. "
                    + findings.stream().map(Finding::message).collect(Collectors.joining(" ")));
        }
        rulings.save(new RulingRow(game, ruling));
        journal.note(game, "Ruling: “" + ruling.text() + "”. Reason: " + ruling.reason());
        return findings;
    }
}
