package fieldpost.server.game.solo;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.Appointment;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.turns.TurnService;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Begins a solo game, within its owner's allowance. */
@Service
@Transactional
public class SoloSetupService {

    /** Ended ones too, so that no account can fill the database. */
    private static final int MOST_KEPT = 100;

    private final AccountService accounts;
    private final GameRepository games;
    private final GameSetupService setup;
    private final TurnService turns;
    private final BackdropRepository backdrops;
    private final SoloProperties settings;

    /** The seats are his own, all of one side. */
    public record Choice(List<String> seats, boolean easy) {}

    SoloSetupService(
            AccountService accounts,
            GameRepository games,
            GameSetupService setup,
            TurnService turns,
            BackdropRepository backdrops,
            SoloProperties settings) {
        this.backdrops = backdrops;
        this.accounts = accounts;
        this.games = games;
        this.setup = setup;
        this.turns = turns;
        this.settings = settings;
    }

    /** The account of a visitor who may play solo. */
    public Account player(Visitor visitor) {
        Account player = accounts.signedIn(visitor)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_SIGNED_IN, say("solo.sign-in")));
        if (!settings.isOffered()) {
            throw Refusal.outOfTurn(say("solo.off"));
        }
        return player;
    }

    /** His colleagues play at full strength, however easy the enemy is. Returns the path of his first seat. */
    public String begin(
            Visitor visitor, String scenario, Optional<BackdropRepository.Picture> backdrop, Choice choice) {
        Account player = player(visitor);
        checkAllowance(player);
        Game game = setup.create(player, scenario);
        game.makeSolo();
        List<GameSeat> his = game.seats().stream()
                .filter(gameSeat -> choice.seats().contains(gameSeat.key()))
                .toList();
        if (his.stream().map(gameSeat -> gameSeat.seat().side()).distinct().count() != 1) {
            throw Refusal.faulty(say("solo.no-seat"));
        }
        String side = his.get(0).seat().side();
        for (GameSeat gameSeat : game.seats()) {
            if (his.contains(gameSeat)) {
                gameSeat.handTo(player);
            } else {
                boolean easy = choice.easy() && !gameSeat.seat().side().equals(side);
                gameSeat.handToComputer(easy ? Appointment.Manner.EASY : Appointment.Manner.FULL_STRENGTH);
            }
        }
        // Its job is queued by plain SQL, and refers to the game's row.
        games.flush();
        backdrop.ifPresent(picture -> backdrops.lay(game.refereeAccess(), picture));
        turns.brief(game.refereeAccess());
        return his.get(0).path();
    }

    private void checkAllowance(Account player) {
        accounts.lock(player);
        List<GamePhase> phases = games.findPhasesOfSoloGames(player.id());
        long running = phases.stream().filter(phase -> phase != GamePhase.ENDED).count();
        if (running >= settings.games()) {
            throw Refusal.outOfTurn(say("solo.too-many-running", running));
        }
        if (phases.size() >= MOST_KEPT) {
            throw Refusal.outOfTurn(say("solo.too-many-kept", MOST_KEPT));
        }
    }
}
