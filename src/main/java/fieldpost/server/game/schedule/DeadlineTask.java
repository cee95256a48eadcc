package fieldpost.server.game.schedule;

import fieldpost.server.game.computer.ComputerOrdersService;
import fieldpost.server.game.computer.ComputerTaskService;
import fieldpost.server.mail.RestoreHoldRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Goes round the games that have a schedule. Every server runs one, and the games' locks keep them apart. */
@Component
record DeadlineTask(
        ScheduleRepository schedules,
        DueStepService steps,
        ComputerOrdersService computer,
        OutageDetector outages,
        RestoreHoldRepository hold,
        Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(DeadlineTask.class);

    @Scheduled(fixedDelayString = "${fieldpost.deadline-round:10s}")
    void makeRound() {
        Instant now = clock.instant();
        if (hold.isOn()) {
            outages.stop(now);
            // These deadlines will move, and the courier may be out before the next round.
            schedules.findStirring(now, now, now, now.plus(Schedule.NOTICE)).forEach(steps::dropMail);
            return;
        }
        Outage outage = outages.beat(now);
        schedules
                .findStirring(now, now.plus(ComputerTaskService.STAND_INS_LEAD), outage.backAt(), outage.graceUntil())
                .forEach(this::visit);
    }

    /** It beats for each game, so that a long round is not taken for an outage, nor an outage within it missed. */
    private void visit(UUID game) {
        Instant now = clock.instant();
        Outage outage = outages.beat(now);
        try {
            if (steps.mayClose(game, now)) {
                computer.whenWritten(game, locked -> steps.take(game, outage, now));
            } else {
                steps.take(game, outage, now);
            }
        } catch (RuntimeException | StackOverflowError failure) {
            LOG.error("Game {} could not keep to its schedule, and will be tried again", game, failure);
            noteFailure(game, now);
        }
    }

    private void noteFailure(UUID game, Instant now) {
        try {
            steps.noteFailure(game, now);
        } catch (RuntimeException failure) {
            LOG.error("Nor could that be noted in game {}", game, failure);
        }
    }
}
