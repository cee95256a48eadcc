package fieldpost.game;

import fieldpost.account.Account;
import fieldpost.dice.Seed;
import fieldpost.engine.Scenario;
import fieldpost.format.FrozenScenario;
import fieldpost.format.Saves;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** A game's own row. Locking it is what puts the steps of a game in single file. */
@Entity
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class Game {
    @Id
    private UUID id;

    private String title;

    @ManyToOne(optional = false)
    private Account referee;

    @JdbcTypeCode(SqlTypes.JSON)
    private String scenario;

    private String seed;

    @Enumerated(EnumType.STRING)
    private Phase phase;

    private int turn;
    private int lastTurn;
    private int revision;
    private Instant createdAt;

    @OneToMany(mappedBy = "game", cascade = CascadeType.ALL)
    @OrderBy("position")
    private List<Tenure> seats = new ArrayList<>();

    protected Game() {}

    Game(Account referee, FrozenScenario frozen, Scenario read, Seed seed, Instant now) {
        this.id = UUID.randomUUID();
        this.title = read.title();
        this.referee = referee;
        this.scenario = Saves.write(frozen);
        this.seed = seed.hex();
        this.phase = Phase.PREPARING;
        this.lastTurn = read.timetable().turns();
        this.createdAt = now;
        read.seats().forEach(seat -> seats.add(new Tenure(this, seats.size(), seat)));
    }

    void playUnder(FrozenScenario changed) {
        require(phase == Phase.PREPARING, "The house rules can no longer be changed");
        scenario = Saves.write(changed);
    }

    void brief() {
        require(phase == Phase.PREPARING, "The briefings cannot be sent now");
        phase = Phase.OPEN;
    }

    /** Closes the turn to orders, as each of its resolutions does. */
    void resolve(int number) {
        require(isBeingPlayed(number) && phase != Phase.PREPARING, "Turn " + number + " cannot be resolved");
        phase = Phase.REVIEW;
        revision++;
    }

    void reopen(int number) {
        require(progress().isInReview(number), "Turn " + number + " cannot be reopened");
        phase = Phase.OPEN;
    }

    void publish(int number, boolean last) {
        require(progress().isInReview(number), "Turn " + number + " cannot be published");
        if (last) {
            phase = Phase.ENDED;
        } else {
            phase = Phase.OPEN;
            turn++;
            revision = 0;
        }
    }

    boolean isBeingPlayed(int number) {
        return turn == number && phase != Phase.ENDED;
    }

    void require(boolean possible, String otherwise) {
        if (!possible) {
            throw Refusal.outOfTurn(otherwise, progress());
        }
    }

    Progress progress() {
        return new Progress(id, title, phase, turn, lastTurn);
    }

    Tenure seat(String key) {
        return seats.stream()
                .filter(tenure -> tenure.seat().id().equals(key))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    List<Tenure> seats() {
        return List.copyOf(seats);
    }

    UUID id() {
        return id;
    }

    Account referee() {
        return referee;
    }

    /** A saved {@link FrozenScenario}. */
    String scenario() {
        return scenario;
    }

    Seed seed() {
        return Seed.ofHex(seed);
    }

    int turn() {
        return turn;
    }

    int revision() {
        return revision;
    }
}
