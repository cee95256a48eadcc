package fieldpost.server.game.computer;

import fieldpost.server.game.GamePhase;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.SeatEvent;
import fieldpost.server.game.store.TurnEvent;
import fieldpost.server.jobs.Job;
import fieldpost.server.jobs.JobScope;
import fieldpost.server.jobs.JobService;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Sets the computer thinking as soon as it has something to write, in the transaction of the step that causes it. */
@Service
public record ComputerQueueService(ComputerTaskService tasks, JobService jobs, ComputerJob job) {

    @EventListener
    void follow(TurnEvent event) {
        event.game().sides().forEach(side -> queueIfDue(event.game(), side));
    }

    /** The other side's job is left alone, so that its timing shows nothing of this one. */
    @EventListener
    void follow(SeatEvent event) {
        queueIfDue(event.game(), event.seat().side());
    }

    /** For the stand-in, as a deadline nears. A job that waits already keeps its place in line. */
    public void lookAhead(Game game) {
        game.sides().stream()
                .filter(side -> jobs.find(job, scope(game, side))
                        .filter(Job::isUnfinished)
                        .isEmpty())
                .forEach(side -> queueIfDue(game, side));
    }

    /** A solo game has one job of its own for all that it needs. */
    private void queueIfDue(Game game, String side) {
        if (game.phase() == GamePhase.OPEN
                && !game.isSolo()
                && tasks.next(game, side).isPresent()) {
            jobs.queue(
                    job,
                    scope(game, side),
                    new ComputerJob.Input(game.id(), side),
                    game.seatsOf(side).size());
        }
    }

    private static JobScope scope(Game game, String side) {
        return new JobScope(game.id() + " " + side, game.id(), null);
    }
}
