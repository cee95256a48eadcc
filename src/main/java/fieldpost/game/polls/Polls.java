package fieldpost.game.polls;

import static java.util.stream.Collectors.joining;

import fieldpost.account.Account;
import fieldpost.engine.Setup;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.HouseRuleService;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.Typed;
import fieldpost.game.trials.Weighings;
import fieldpost.rulebook.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Votes on house rules: one for each person, counted by the referee alone. A tie leaves the rule as it is. */
@Service
@Transactional
public class Polls {
    private final GameRepository games;
    private final PollRepository polls;
    private final Battles battles;
    private final Noticeboard noticeboard;
    private final Weighings weighings;
    private final HouseRuleService houseRules;

    public record Tally(
            Ballot ballot, int ayes, int noes, @Nullable Integer voters) {}

    /** A poll as one player sees it; {@code vote} is null until he has voted. */
    public record Paper(Ballot ballot, @Nullable Boolean vote) {}

    Polls(
            GameRepository games,
            PollRepository polls,
            Battles battles,
            Noticeboard noticeboard,
            Weighings weighings,
            HouseRuleService houseRules) {
        this.houseRules = houseRules;
        this.weighings = weighings;
        this.games = games;
        this.polls = polls;
        this.battles = battles;
        this.noticeboard = noticeboard;
    }

    /** Newest first. */
    public List<Tally> of(Desk desk) {
        Game game = games.read(desk.game());
        return polls.findByGameIdOrderByIdDesc(game.id()).stream()
                .map(poll ->
                        new Tally(ballot(game, poll), poll.count(true), poll.count(false), poll.voters(voters(game))))
                .toList();
    }

    /** The open ones. */
    public List<Paper> of(Chair chair) {
        Game game = games.read(chair.game());
        return polls.findOpen(game.id()).stream()
                .filter(poll -> game.progress().phase() != Phase.ENDED)
                .map(poll -> new Paper(
                        ballot(game, poll),
                        poll.voteOf(game.seatsHeldWith(chair.seat())).orElse(null)))
                .toList();
    }

    /** Asks whether the rule shall be switched from how it now stands. */
    public void put(Desk desk, String key, String remark) {
        put(desk, key, remark, false);
    }

    /** With rates, the players are shown those of the referee's last comparison, which must be of that rule. */
    public void put(Desk desk, String key, String remark, boolean withRates) {
        Game game = games.lock(desk.game());
        game.require(game.isBetweenTurns(), "No rule can be put to the vote now");
        Setup<?> setup = battles.setup(game);
        Rule rule = setup.system()
                .catalogue()
                .find(key)
                .filter(Rule::hasSwitch)
                .orElseThrow(() -> Refusal.faulty("Choose a house rule that can be switched."));
        if (polls.findOpen(game.id(), key).isEmpty()) {
            boolean turnOn = !setup.scenario().rules().isOn(rule);
            houseRules.check(game, key, turnOn);
            var poll = new Poll(game, rule, turnOn, Typed.remark(remark));
            if (withRates) {
                poll.show(weighings
                        .offer(desk)
                        .filter(offer -> offer.rule().key().equals(key))
                        .orElseThrow(() -> Refusal.faulty("There are no win rates for “" + rule.title()
                                + "” under the present rules. Compare it under Balance first, or ask without them."))
                        .rates());
            }
            polls.save(poll);
            Ballot ballot = ballot(game, poll);
            noticeboard.mail(
                    game,
                    "A vote on “" + rule.title() + "”",
                    Stream.of(
                                    ballot.question() + " Cast your vote on your seat's page.",
                                    rule.text(),
                                    ballot.rates() == null ? "" : ballot.rates().text(),
                                    ballot.remark())
                            .filter(part -> !part.isEmpty())
                            .collect(joining("\n\n")));
        }
    }

    /** In place of any earlier vote of the same person. */
    public void vote(Chair chair, String rule, boolean aye) {
        Game game = games.lock(chair.game());
        if (chair.byReferee() || !chair.stillHolds(game)) {
            throw Refusal.faulty("Only the player of a seat can vote from it.");
        }
        open(game, rule).vote(game.seatsHeldWith(chair.seat()), aye);
    }

    /** Counts the votes, and changes the rule if most were for that. */
    public Ballot.State close(Desk desk, String rule) {
        Game game = games.lock(desk.game());
        game.require(game.isBetweenTurns(), "A vote cannot be closed now");
        Poll poll = open(game, rule);
        Ballot ballot = ballot(game, poll);
        if (poll.count(true) <= poll.count(false)) {
            return end(
                    game,
                    poll,
                    Ballot.State.LOST,
                    "By the players' vote, “" + ballot.rule().title() + "” stays as it is.");
        }
        houseRules.turn(game, rule, ballot.turnOn());
        return end(
                game,
                poll,
                Ballot.State.CARRIED,
                HouseRuleService.announcement(ballot.rule(), ballot.turnOn(), game.turn()));
    }

    public void withdraw(Desk desk, String rule) {
        Game game = games.lock(desk.game());
        Poll poll = open(game, rule);
        end(
                game,
                poll,
                Ballot.State.WITHDRAWN,
                "The referee has withdrawn the vote on “"
                        + ballot(game, poll).rule().title() + "”.");
    }

    /** A vote leaves with its voter. */
    public void strike(Game game, Tenure tenure) {
        polls.findOpen(game.id()).forEach(poll -> poll.giveUp(tenure.seat().id(), game.seatsHeldWith(tenure.seat())));
    }

    private Ballot.State end(Game game, Poll poll, Ballot.State outcome, String news) {
        poll.close(outcome, voters(game));
        noticeboard.announce(game, "The vote has ended", news);
        return outcome;
    }

    private static int voters(Game game) {
        return (int) game.seats().stream()
                .flatMap(tenure -> tenure.player().stream())
                .map(Account::id)
                .distinct()
                .count();
    }

    private Poll open(Game game, String rule) {
        return polls.findOpen(game.id(), rule)
                .orElseThrow(() -> new Refusal(Refusal.Kind.OUT_OF_TURN, "There is no open vote on that rule."));
    }

    private Ballot ballot(Game game, Poll poll) {
        return poll.asBallot(battles.setup(game));
    }
}
