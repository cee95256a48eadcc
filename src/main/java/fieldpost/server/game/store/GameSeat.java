package fieldpost.server.game.store;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.Appointment;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.Account;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.SeatAccess;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A seat of one game, and who holds it. While neither a person nor the computer does, it plays its stock plan. */
@Entity
@Table(name = "seat")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class GameSeat {
    @Id
    private UUID id;

    @ManyToOne(optional = false)
    private Game game;

    private int position;
    private String key;
    private String name;
    private String side;

    @ManyToOne
    private @Nullable Account player;

    private @Nullable String awaited;

    @Enumerated(EnumType.STRING)
    private Appointment.@Nullable Manner computer;

    private UUID pass;

    private int heldFrom;
    private @Nullable Instant heardAt;

    protected GameSeat() {}

    GameSeat(Game game, int position, Seat seat) {
        this.id = UUID.randomUUID();
        this.game = game;
        this.position = position;
        this.key = seat.id();
        this.name = seat.name();
        this.side = seat.side();
        this.pass = UUID.randomUUID();
    }

    /** The new pass shuts out every browser that came in by the old one. */
    public void handTo(@Nullable Account successor) {
        player = successor;
        awaited = null;
        computer = null;
        heldFrom = game.isBetweenTurns() ? game.turn() : game.reach() + 1;
        heardAt = null;
        pass = UUID.randomUUID();
    }

    public void handToComputer(Appointment.Manner manner) {
        handTo(null);
        computer = manner;
    }

    /** A turn that opens again is asked of the present player, though it had closed when he came. */
    void askFor(int turn) {
        heldFrom = Math.min(heldFrom, turn);
    }

    public boolean belongsTo(Visitor visitor) {
        return player != null && visitor.is(player);
    }

    public boolean admits(Visitor visitor) {
        return belongsTo(visitor) || visitor.holds(pass);
    }

    public Seat seat() {
        return new Seat(key, name, side);
    }

    /** How mail and the journal name it. */
    public Words title() {
        return seat().isOverall() ? say("seat.overall", name) : Words.verbatim(name);
    }

    /** That of its mail. Until its player's is known, the referee's is the best guess. */
    public Language language() {
        return player().flatMap(Account::knownLanguage)
                .orElseGet(() -> game.referee().language());
    }

    public Optional<Account> player() {
        return Optional.ofNullable(player);
    }

    /** In an imported game, the address of a player whom the referee has yet to confirm. */
    public Optional<String> awaited() {
        return Optional.ofNullable(awaited);
    }

    /** How the computer plays it, if it has it. */
    public Optional<Appointment.Manner> computer() {
        return Optional.ofNullable(computer);
    }

    public boolean isEmpty() {
        return player == null && awaited == null && computer == null;
    }

    public boolean getsMail() {
        return player != null && !game.isSolo();
    }

    public UUID pass() {
        return pass;
    }

    /** The first turn for which its present player could send orders. */
    public int heldFrom() {
        return heldFrom;
    }

    void heardAt(Instant now) {
        heardAt = now;
    }

    public @Nullable Instant heardAt() {
        return heardAt;
    }

    public String key() {
        return key;
    }

    public String path() {
        return SeatAccess.path(game.id(), key);
    }
}
