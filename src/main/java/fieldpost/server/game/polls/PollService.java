package fieldpost.server.game.polls;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.GameSetup;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import fieldpost.server.PageTexts;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.account.Account;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.balance.BalanceService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.HouseRuleService;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Votes on house rules: one for each person, counted by the referee alone. A tie leaves the rule as it is. */
@Service
@Transactional
public class PollService {
    private final GameRepository games;
    private final PollRepository polls;
    private final BattleService battles;
    private final NoticeService noticeService;
    private final BalanceService balances;
    private final HouseRuleService houseRules;

    public record Tally(
            PollQuestion ballot,
            int ayes,
            int noes,
            @Nullable Integer voters) {}

    /** A poll as one player sees it; {@code vote} is null until he has voted. */
    public record PlayersPoll(PollQuestion ballot, @Nullable Boolean vote) {}

    PollService(
            GameRepository games,
            PollRepository polls,
            BattleService battles,
            NoticeService noticeService,
            BalanceService balances,
            HouseRuleService houseRules) {
        this.houseRules = houseRules;
        this.balances = balances;
        this.games = games;
        this.polls = polls;
        this.battles = battles;
        this.noticeService = noticeService;
    }

    /** Newest first. */
    public List<Tally> of(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return polls.findByGameIdOrderByIdDesc(game.id()).stream()
                .map(poll ->
                        new Tally(ballot(game, poll), poll.count(true), poll.count(false), poll.voters(voters(game))))
                .toList();
    }

    /** The open ones. */
    public List<PlayersPoll> of(SeatAccess access) {
        Game game = games.read(access.game());
        return polls.findOpen(game.id()).stream()
                .filter(poll -> game.phase() != GamePhase.ENDED)
                .map(poll -> new PlayersPoll(
                        ballot(game, poll),
                        poll.voteOf(game.seatsHeldWith(access.seat())).orElse(null)))
                .toList();
    }

    /**
     * Asks whether the rule shall be switched from how it now stands. With rates, the players are shown those of the
     * referee's last comparison, which must be of that rule.
     */
    public void put(RefereeAccess desk, String key, String remark, boolean withRates) {
        Game game = games.lock(desk.game());
        game.require(game.isBetweenTurns(), "No rule can be put to the vote now");
        GameSetup<?> setup = battles.setup(game);
        Rule rule = setup.catalogue()
                .switchable()
                .find(key)
                .orElseThrow(() -> Refusal.faulty("Choose a house rule that can be switched."));
        if (polls.findOpen(game.id(), key).isEmpty()) {
            boolean turnOn = !setup.scenario().rules().isOn(rule);
            houseRules.check(game, key, turnOn);
            var poll = new Poll(game, rule, turnOn, TypedText.remark(remark));
            if (withRates) {
                poll.show(balances.offer(desk)
                        .filter(offer -> offer.rule().key().equals(key))
                        .orElseThrow(() -> Refusal.faulty(
                                say("poll.no-rates", rule.title()).toString()))
                        .rates());
            }
            polls.save(poll);
            PollQuestion ballot = ballot(game, poll);
            noticeService.mail(
                    game,
                    say("poll.subject", rule.title()),
                    Stream.of(
                                    say("poll.question", ballot.question()),
                                    rule.text(),
                                    ballot.rates() == null
                                            ? Words.NONE
                                            : ballot.rates().text(),
                                    Words.verbatim(ballot.remark()))
                            .filter(part -> !part.isEmpty())
                            .toList());
        }
    }

    /** In place of any earlier vote of the same person. */
    public void vote(SeatAccess access, String rule, boolean aye) {
        Game game = games.lock(access.game());
        if (access.byReferee() || !game.stillSeats(access)) {
            throw Refusal.faulty(PageTexts.say("poll.player-only"));
        }
        open(game, rule).vote(game.seatsHeldWith(access.seat()), aye);
    }

    /** Counts the votes, and changes the rule if most were for that. */
    public PollQuestion.State close(RefereeAccess desk, String rule) {
        Game game = games.lock(desk.game());
        game.require(game.isBetweenTurns(), "A vote cannot be closed now");
        Poll poll = open(game, rule);
        PollQuestion ballot = ballot(game, poll);
        if (poll.count(true) <= poll.count(false)) {
            return end(
                    game,
                    poll,
                    PollQuestion.State.LOST,
                    say("poll.lost", ballot.rule().title()));
        }
        houseRules.turn(game, rule, ballot.turnOn());
        return end(
                game,
                poll,
                PollQuestion.State.CARRIED,
                HouseRuleService.announcement(ballot.rule(), ballot.turnOn(), game.turn()));
    }

    public void withdraw(RefereeAccess desk, String rule) {
        Game game = games.lock(desk.game());
        Poll poll = open(game, rule);
        String title = ballot(game, poll).rule().title().toString();
        end(game, poll, PollQuestion.State.WITHDRAWN, say("poll.withdrawn", title));
    }

    /** A vote leaves with its voter. */
    public void strike(Game game, GameSeat gameSeat) {
        polls.findOpen(game.id()).forEach(poll -> poll.giveUp(gameSeat.key(), game.seatsHeldWith(gameSeat.seat())));
    }

    private PollQuestion.State end(Game game, Poll poll, PollQuestion.State outcome, Words news) {
        poll.close(outcome, voters(game));
        noticeService.announce(game, say("poll.ended"), news);
        return outcome;
    }

    private static int voters(Game game) {
        return (int) game.players().map(Account::id).distinct().count();
    }

    private Poll open(Game game, String rule) {
        return polls.findOpen(game.id(), rule).orElseThrow(() -> Refusal.outOfTurn(PageTexts.say("poll.none")));
    }

    private PollQuestion ballot(Game game, Poll poll) {
        return poll.asBallot(battles.setup(game));
    }
}
