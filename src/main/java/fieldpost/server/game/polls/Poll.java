package fieldpost.server.game.polls;

import fieldpost.engine.GameSetup;
import fieldpost.engine.rules.Rule;
import fieldpost.server.game.balance.WinRates;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRow;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A house rule put to the players' vote. */
@Entity
class Poll extends GameRow {
    private String rule;
    private boolean turnOn;
    private String remark;

    @Enumerated(EnumType.STRING)
    private PollQuestion.State state = PollQuestion.State.OPEN;

    /** Seats. A person's vote is entered for the first of his seats alone. */
    private List<String> ayes = List.of();

    private List<String> noes = List.of();

    /** How many could vote when it closed. */
    private @Nullable Integer voters;

    /** Of the win rates that it shows; 0 if it shows none. The wins are in the scenario's order of sides. */
    private int gamesPlayed;

    private List<Integer> winsOn = List.of();
    private List<Integer> winsOff = List.of();

    protected Poll() {}

    Poll(Game game, Rule rule, boolean turnOn, String remark) {
        super(game.id());
        this.rule = rule.key();
        this.turnOn = turnOn;
        this.remark = remark;
    }

    void show(WinRates rates) {
        gamesPlayed = rates.games();
        winsOn = rates.sides().stream().map(WinRates.Side::winsOn).toList();
        winsOff = rates.sides().stream().map(WinRates.Side::winsOff).toList();
    }

    void vote(List<String> votersSeats, boolean aye) {
        votersSeats.forEach(this::strike);
        if (aye) {
            ayes = with(ayes, votersSeats.get(0));
        } else {
            noes = with(noes, votersSeats.get(0));
        }
    }

    /** The vote stays with its voter for as long as he keeps a seat. */
    void giveUp(String seat, List<String> votersSeats) {
        Optional<Boolean> vote = voteOf(List.of(seat));
        List<String> kept = without(votersSeats, seat);
        strike(seat);
        vote.filter(any -> !kept.isEmpty()).ifPresent(aye -> vote(kept, aye));
    }

    private void strike(String seat) {
        ayes = without(ayes, seat);
        noes = without(noes, seat);
    }

    Optional<Boolean> voteOf(List<String> votersSeats) {
        return Stream.of(true, false)
                .filter(aye -> !Collections.disjoint(aye ? ayes : noes, votersSeats))
                .findFirst();
    }

    int count(boolean aye) {
        return (aye ? ayes : noes).size();
    }

    private static List<String> with(List<String> seats, String seat) {
        return Stream.concat(seats.stream(), Stream.of(seat)).toList();
    }

    private static List<String> without(List<String> seats, String seat) {
        return seats.stream().filter(other -> !other.equals(seat)).toList();
    }

    void close(PollQuestion.State outcome, int electorate) {
        state = outcome;
        voters = electorate;
    }

    /** Null for a closed poll that was imported or upgraded without the figure. */
    @Nullable
    Integer voters(int today) {
        return state == PollQuestion.State.OPEN ? Integer.valueOf(today) : voters;
    }

    String rule() {
        return rule;
    }

    PollQuestion asBallot(GameSetup<?> setup) {
        List<WinRates.Side> sides = IntStream.range(0, gamesPlayed == 0 ? 0 : winsOn.size())
                .mapToObj(side -> new WinRates.Side(
                        setup.scenario().sides().get(side).name(), winsOn.get(side), winsOff.get(side)))
                .toList();
        return new PollQuestion(
                setup.catalogue().find(rule).orElseThrow(),
                turnOn,
                remark,
                state,
                sides.isEmpty() ? null : new WinRates(gamesPlayed, sides));
    }
}
