package fieldpost.server.game.store;

import fieldpost.engine.dice.GameDice;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.saves.Saves;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.jobs.JobScope;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A game's own row. Locking it is what puts the steps of a game in single file. */
@Entity
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class Game {
    @Id
    private UUID id;

    private String title;

    @ManyToOne(optional = false)
    private Account referee;

    /** Only written here. It is long, so {@link BattleService} reads it when it meets a new edition. */
    @JdbcTypeCode(SqlTypes.JSON)
    @ColumnTransformer(read = "null::jsonb")
    private @Nullable String scenario;

    private UUID edition;

    private String seed;

    @Enumerated(EnumType.STRING)
    private GamePhase phase;

    private int turn;
    private int lastTurn;
    private int revision;
    private int ahead;
    private int[] rethrown = {};
    private boolean standIn;
    private boolean solo;
    private Instant createdAt;

    private @Nullable Instant importedAt;

    /** Nearly every reader wants them, and so they come in the same query. */
    @OneToMany(mappedBy = "game", cascade = CascadeType.ALL, fetch = FetchType.EAGER)
    @OrderBy("position")
    private List<GameSeat> seats = new ArrayList<>();

    protected Game() {}

    public Game(Account referee, FrozenScenario frozen, Scenario read, Seed seed, Instant now) {
        this.id = UUID.randomUUID();
        this.title = read.title();
        this.referee = referee;
        this.scenario = Saves.write(frozen);
        this.edition = UUID.randomUUID();
        this.seed = seed.hex();
        this.phase = GamePhase.PREPARING;
        this.lastTurn = read.timetable().turns();
        this.standIn = true;
        this.createdAt = now;
        read.seats().forEach(seat -> seats.add(new GameSeat(this, seats.size(), seat)));
    }

    public void playUnder(FrozenScenario changed) {
        require(phase == GamePhase.PREPARING, "The house rules cannot be changed now");
        scenario = Saves.write(changed);
        newEdition();
    }

    void newEdition() {
        edition = UUID.randomUUID();
    }

    /** Its referee becomes a player and no more. */
    public void makeSolo() {
        solo = true;
    }

    public void rename(String newTitle) {
        title = newTitle;
    }

    public void markImported(Instant now) {
        importedAt = now;
    }

    /** Null unless it is a copy, made of an archive. */
    public @Nullable Instant importedAt() {
        return importedAt;
    }

    public void chooseStandIn(boolean wanted) {
        standIn = wanted;
    }

    public void passTo(Account successor) {
        referee = successor;
    }

    public void brief() {
        require(phase == GamePhase.PREPARING, "The briefings cannot be sent now");
        phase = GamePhase.OPEN;
    }

    /** Closes the turn to orders, as each of its resolutions does. */
    public void resolve(int number) {
        require(isBeingPlayed(number) && phase != GamePhase.PREPARING, "Turn " + number + " cannot be resolved");
        phase = GamePhase.REVIEW;
        revision++;
    }

    /** Goes on to the next turn without telling the players. */
    public void runOn() {
        require(phase == GamePhase.REVIEW, "The game cannot run on");
        ahead++;
    }

    /** In a stretch, it is the first turn that opens again. */
    public void reopen(int number) {
        require(
                progress().isInReview(number) || refereesProgress().isInReview(number),
                "Turn " + number + " cannot be reopened");
        openAgain(turn);
    }

    private void openAgain(int number) {
        phase = GamePhase.OPEN;
        turn = number;
        ahead = 0;
        seats.forEach(gameSeat -> gameSeat.askFor(number));
    }

    public void takeBack(int number, int publishedRevision, boolean newDice) {
        require(
                phase != GamePhase.ENDED && number >= 0 && number == progress().lastPublished(),
                "Turn " + number + " cannot be taken back");
        openAgain(number);
        revision = publishedRevision;
        if (newDice) {
            rethrown = IntStream.concat(IntStream.of(rethrown), IntStream.of(number))
                    .toArray();
        }
    }

    public void publish(int number, boolean last) {
        require(refereesProgress().isInReview(number), "Turn " + number + " cannot be published");
        turn = number;
        ahead = 0;
        if (last) {
            phase = GamePhase.ENDED;
        } else {
            phase = GamePhase.OPEN;
            turn++;
            revision = 0;
        }
    }

    public boolean isBeingPlayed(int number) {
        return reach() == number && phase != GamePhase.ENDED;
    }

    public boolean isBetweenTurns() {
        return phase == GamePhase.PREPARING || phase == GamePhase.OPEN;
    }

    public void require(boolean possible, String otherwise) {
        if (!possible) {
            throw progress().refusal(otherwise);
        }
    }

    /** In a stretch, how far the game has been run is the referee's secret until he publishes. */
    public GameProgress refereesProgress() {
        return new GameProgress(id, title, phase, reach(), lastTurn, solo);
    }

    public GameProgress progress() {
        return new GameProgress(id, title, phase, turn, lastTurn, solo);
    }

    public GameSeat seat(String key) {
        return seats.stream()
                .filter(gameSeat -> gameSeat.key().equals(key))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    /** The ids of all seats of the person who holds this one. */
    public List<String> seatsHeldWith(Seat seat) {
        Optional<UUID> holder = seat(seat.id()).player().map(Account::id);
        return seats.stream()
                .filter(gameSeat ->
                        holder.isPresent() && gameSeat.player().map(Account::id).equals(holder))
                .map(gameSeat -> gameSeat.key())
                .toList();
    }

    /** A word from one seat shows that its player is there for all of his. */
    public void heardFrom(SeatAccess access, Instant now) {
        if (!access.byReferee()) {
            seatsHeldWith(access.seat()).forEach(key -> seat(key).heardAt(now));
        }
    }

    public List<GameSeat> seats() {
        return List.copyOf(seats);
    }

    public List<GameSeat> seatsOf(String side) {
        return seats.stream()
                .filter(gameSeat -> gameSeat.seat().side().equals(side))
                .toList();
    }

    /**
     * Whether the computer offers this player his opening plan. It does under its own overall command, since a stock plan
     * counts on the stock sectors and attachments.
     */
    public boolean isOpenedByComputer(GameSeat gameSeat) {
        return turn == 0
                && gameSeat.player().isPresent()
                && seat(gameSeat.seat().side()).computer().isPresent();
    }

    /** Their ids. */
    public List<String> sides() {
        return seats.stream().map(gameSeat -> gameSeat.seat().side()).distinct().toList();
    }

    /** Whether the computer writes for a player who misses a deadline. */
    public boolean hasStandIn() {
        return standIn;
    }

    public boolean isSolo() {
        return solo;
    }

    /** Nobody referees a solo game, not even its owner. */
    public boolean isRefereedBy(Visitor visitor) {
        return !solo && visitor.is(referee);
    }

    public GameSeat seat(SeatAccess access) {
        return seat(access.seat().id());
    }

    public String sideName(String side) {
        return seat(side).seat().name();
    }

    /** One for each seat that he holds. */
    public Stream<Account> players() {
        return seats.stream().flatMap(gameSeat -> gameSeat.player().stream());
    }

    public String title() {
        return title;
    }

    public GamePhase phase() {
        return phase;
    }

    public UUID id() {
        return id;
    }

    public Account referee() {
        return referee;
    }

    /** Changes whenever the frozen scenario or a house rule does. */
    UUID edition() {
        return edition;
    }

    public Seed seed() {
        return Seed.ofHex(seed);
    }

    public GameDice casts() {
        return new GameDice(seed(), IntStream.of(rethrown).boxed().toList());
    }

    /** The turn that the referee has before him: the players' turn, or the last of a stretch. */
    public int reach() {
        return turn + ahead;
    }

    /** The turn that the players know to be in play. */
    public int turn() {
        return turn;
    }

    public int revision() {
        return revision;
    }

    public SeatAccess accessTo(GameSeat seat, String sitter, boolean byReferee) {
        return new SeatAccess(id, seat.seat(), seat.pass(), sitter, byReferee);
    }

    /** The seat may have changed hands between admission and the game's lock. */
    public boolean stillSeats(SeatAccess access) {
        return access.fits(seat(access.seat().id()).pass());
    }

    /** Of the work that he asks for. A seat's pass changes with its holder, and a referee who looks in has his own. */
    public JobScope jobScopeOf(SeatAccess access) {
        if (!stillSeats(access)) {
            throw Refusal.notFound();
        }
        GameSeat gameSeat = seat(access);
        UUID owner = access.byReferee()
                ? referee.id()
                : gameSeat.player().orElseThrow().id();
        return new JobScope(
                id + " " + gameSeat.key() + " " + (access.byReferee() ? owner : gameSeat.pass()), id, owner);
    }

    public RefereeAccess refereeAccess() {
        return new RefereeAccess(id);
    }

    public DebriefingAccess debriefingAccess() {
        require(progress().phase() == GamePhase.ENDED, "The debriefing stays closed until the end");
        return new DebriefingAccess(progress());
    }
}
