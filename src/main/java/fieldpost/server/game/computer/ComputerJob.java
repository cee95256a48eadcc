package fieldpost.server.game.computer;

import fieldpost.server.jobs.JobKind;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Writes what one side's computer seats lack, a seat in each run. Its tally counts the runs that found work. */
@Component
record ComputerJob(ComputerOrdersService computer) implements JobKind<ComputerJob.Input, Integer> {

    record Input(UUID game, String side) {}

    @Override
    public Traits<Input, Integer> traits() {
        return new Traits<>("computer", Input.class, Integer.class, true);
    }

    @Override
    public Runner<Integer> prepare(Input input) {
        return (soFar, run) ->
                Objects.requireNonNullElse(soFar, 0) + (computer.writeNext(input.game(), input.side()) ? 1 : 0);
    }
}
