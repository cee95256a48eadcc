package fieldpost.game.trials;

import fieldpost.engine.Battle;
import fieldpost.engine.SandTable;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.command.CommandPost;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.Typed;
import fieldpost.jobs.Job;
import fieldpost.jobs.Jobs;
import fieldpost.jobs.Scope;
import fieldpost.orders.Submission;
import fieldpost.simulation.Rehearsal;
import fieldpost.simulation.RehearsalTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Each holder of a seat has one rehearsal, which nobody else can open. It is no part of the game's record. */
@Service
@Transactional(readOnly = true)
public class Rehearsals {
    private final GameRepository games;
    private final Battles battles;
    private final CommandPost commandPost;
    private final Jobs jobs;
    private final RehearsalErrand errand;

    /** It is of the present position until the side's knowledge or the rules change. */
    public record Latest(Rehearsal rehearsal, Job.State state, RehearsalTally tally, boolean ofPresentPosition) {}

    Rehearsals(GameRepository games, Battles battles, CommandPost commandPost, Jobs jobs, RehearsalErrand errand) {
        this.games = games;
        this.battles = battles;
        this.commandPost = commandPost;
        this.jobs = jobs;
        this.errand = errand;
    }

    /** The orders that a draft would be rehearsed with: those that stand for his team-mates, and then it. */
    public List<Submission> orders(Chair chair, String draft) {
        if (Typed.exceeds(draft, CommandPost.LONGEST_ORDERS)) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "Orders may be 256 KB long. Shorten these.");
        }
        int turn = commandPost.progress(chair).turn();
        List<Submission> orders = new ArrayList<>(OrderBook.submissions(commandPost.sideOrders(chair, turn)));
        orders.removeIf(submission -> submission.seat().equals(chair.seat().id()));
        orders.add(Submission.of(chair.seat().id(), turn, Typed.clean(draft)));
        return orders;
    }

    public SandTable table(Chair chair, SideView view, List<Submission> orders) {
        return Rehearsal.table(battles.setup(games.read(chair.game())).system(), view, orders);
    }

    /** Replaces his last one. False, with nothing changed, if the queue is full. */
    @Transactional
    public boolean start(Chair chair, String draft, Rehearsal.Suppositions suppositions) {
        Game game = games.read(chair.game());
        if (game.progress().phase() == Phase.ENDED) {
            throw Refusal.outOfTurn("Nothing can be rehearsed", game.progress());
        }
        var rehearsal = new Rehearsal(chair.seat(), orders(chair, draft), suppositions);
        return jobs.submit(
                errand,
                scope(chair),
                new RehearsalErrand.Input(game.id(), position(chair), rehearsal),
                suppositions.runs());
    }

    public Optional<Latest> latest(Chair chair) {
        return jobs.find(errand, scope(chair))
                .map(job -> new Latest(
                        job.input().rehearsal(),
                        job.state(),
                        Objects.requireNonNullElse(job.tally(), RehearsalTally.NONE),
                        job.input().position().equals(position(chair))));
    }

    /** How many runs are done; empty if none is waiting. */
    public Optional<Integer> progress(Chair chair) {
        return jobs.find(errand, scope(chair)).filter(Job::isUnfinished).map(Job::done);
    }

    @Transactional
    public void cancel(Chair chair) {
        jobs.cancel(errand, scope(chair));
    }

    private String position(Chair chair) {
        Game game = games.read(chair.game());
        Battle<?> battle = battles.present(game);
        return RehearsalErrand.position(game, battle, battle.view(chair.seat().side()));
    }

    /** A seat's pass changes with its holder. A referee who looks in has a rehearsal of his own. */
    private Scope scope(Chair chair) {
        Game game = games.read(chair.game());
        if (!chair.stillHolds(game)) {
            throw Refusal.notFound();
        }
        Tenure tenure = game.seat(chair.seat().id());
        UUID owner = chair.byReferee()
                ? game.referee().id()
                : tenure.player().orElseThrow().id();
        return new Scope(
                game.id() + " " + chair.seat().id() + " " + (chair.byReferee() ? owner : tenure.pass()),
                game.id(),
                owner);
    }
}
