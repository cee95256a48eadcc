package fieldpost.server.game.rehearsal;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.SideView;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.jobs.Job;
import fieldpost.server.jobs.JobScope;
import fieldpost.server.jobs.JobService;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.simulation.rehearsal.RehearsalTally;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Each holder of a seat has one rehearsal, which nobody else can open. It is no part of the game's record. */
@Service
@Transactional(readOnly = true)
public class RehearsalService {
    private final GameRepository games;
    private final BattleService battles;
    private final CommanderService commands;
    private final JobService jobs;
    private final RehearsalJob jobKind;

    /** It is of the present position until the side's knowledge or the rules change. */
    public record Latest(Rehearsal rehearsal, Job.State state, RehearsalTally tally, boolean ofPresentPosition) {}

    RehearsalService(
            GameRepository games,
            BattleService battles,
            CommanderService commands,
            JobService jobs,
            RehearsalJob jobKind) {
        this.games = games;
        this.battles = battles;
        this.commands = commands;
        this.jobs = jobs;
        this.jobKind = jobKind;
    }

    /** The orders that a draft would be rehearsed with: those that stand for his team-mates, and it. */
    public List<Submission> orders(SeatAccess access, String draft) {
        if (TypedText.exceeds(draft, CommanderService.LONGEST_ORDERS)) {
            throw Refusal.tooLong(CommanderService.IF_LONGER);
        }
        return commands.sideOrdersWith(access, TypedText.clean(draft));
    }

    public RehearsalUmpire table(SeatAccess access, SideView view, List<Submission> orders) {
        return Rehearsal.table(battles.setup(games.read(access.game())).system(), view, orders);
    }

    /** Replaces his last one. False, with nothing changed, if the queue is full. */
    @Transactional
    public boolean start(SeatAccess access, String draft, Rehearsal.Suppositions suppositions) {
        Game game = games.read(access.game());
        if (game.phase() == GamePhase.ENDED) {
            throw game.progress().refusal(say("rehearsal.impossible"));
        }
        var rehearsal = new Rehearsal(access.seat(), orders(access, draft), suppositions);
        return jobs.submit(
                jobKind,
                scope(access),
                new RehearsalJob.Input(game.id(), position(access), rehearsal),
                suppositions.runs());
    }

    public Optional<Latest> latest(SeatAccess access) {
        return jobs.find(jobKind, scope(access))
                .map(job -> new Latest(
                        job.input().rehearsal(),
                        job.state(),
                        Objects.requireNonNullElse(job.tally(), RehearsalTally.NONE),
                        job.input().position().equals(position(access))));
    }

    /** How many runs are done; empty if none is waiting. */
    public Optional<Integer> progress(SeatAccess access) {
        return jobs.find(jobKind, scope(access)).filter(Job::isUnfinished).map(Job::done);
    }

    @Transactional
    public void cancel(SeatAccess access) {
        jobs.cancel(jobKind, scope(access));
    }

    private String position(SeatAccess access) {
        Game game = games.read(access.game());
        return RehearsalJob.position(
                game,
                battles.setup(game),
                battles.known(game, access.seat().side()).situation());
    }

    private JobScope scope(SeatAccess access) {
        return games.read(access.game()).jobScopeOf(access);
    }
}
