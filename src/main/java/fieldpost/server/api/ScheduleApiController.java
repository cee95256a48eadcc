package fieldpost.server.api;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import fieldpost.engine.orders.Names;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.schedule.DeadlinePattern;
import fieldpost.server.game.schedule.ScheduleForm;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.server.game.schedule.ScheduleTerms;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/games/{id}", produces = MediaType.APPLICATION_JSON_VALUE)
@Tag(name = "Schedule")
record ScheduleApiController(ScheduleService schedules) {

    /**
     * The numbers are decimals here so that a fraction is refused, not rounded. What only an answer holds is passed
     * over, so that one can be sent back.
     */
    @Schema(requiredProperties = {"timeZone", "time"})
    @JsonIgnoreProperties({"paused", "deadline", "publishAt"})
    record NewSchedule(
            @Nullable String timeZone,
            @Nullable BigDecimal everyDays,
            @Nullable List<@Nullable String> weekdays,
            @Nullable String time,
            @Nullable BigDecimal remindBeforeHours,
            @Nullable Boolean resolveWhenReady,
            @Nullable BigDecimal publishAfterHours) {
        ScheduleForm typed() {
            return new ScheduleForm(
                    Objects.toString(timeZone, ""),
                    Objects.toString(everyDays, ""),
                    weekdays == null
                            ? List.of()
                            : weekdays.stream()
                                    .map(day -> Objects.toString(day, ""))
                                    .toList(),
                    Objects.toString(time, ""),
                    Objects.toString(remindBeforeHours, "24"),
                    Boolean.TRUE.equals(resolveWhenReady),
                    Objects.toString(publishAfterHours, ""));
        }
    }

    @Schema(requiredProperties = "at")
    record NewDeadline(@Nullable String at) {}

    record ScheduleState(
            String timeZone,
            @Nullable Integer everyDays,
            List<String> weekdays,
            String time,
            int remindBeforeHours,
            boolean resolveWhenReady,
            @Nullable Integer publishAfterHours,
            boolean paused,
            @Nullable Instant deadline,
            @Nullable Instant publishAt) {}

    @GetMapping("/schedule")
    @Operation(summary = "The game's schedule, and what is due next", description = "404 if it has none.")
    ScheduleState getSchedule(RefereeAccess desk) {
        ScheduleService.Timing timing =
                schedules.of(desk).orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "This game has no schedule."));
        ScheduleTerms terms = timing.terms();
        DeadlinePattern rhythm = terms.rhythm();
        return new ScheduleState(
                rhythm.zone().getId(),
                rhythm.everyDays() == 0 ? null : rhythm.everyDays(),
                rhythm.weekdays().stream().map(Names::of).toList(),
                rhythm.time().toString(),
                terms.remindHours(),
                terms.whenReady(),
                terms.publishAfterHours(),
                timing.paused(),
                timing.deadline() == null ? null : timing.deadline().at(),
                timing.publishing() == null ? null : timing.publishing().at());
    }

    @PutMapping(path = "/schedule", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Set the schedule",
            description =
                    "Give timeZone, time, and either everyDays or weekdays. Without publishAfterHours, turns are held for review.")
    ScheduleState setSchedule(RefereeAccess desk, @RequestBody NewSchedule schedule) {
        schedules.set(desk, schedule.typed());
        return getSchedule(desk);
    }

    @DeleteMapping("/schedule")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Play without deadlines")
    void removeSchedule(RefereeAccess desk) {
        schedules.remove(desk);
    }

    @PostMapping("/schedule/pause")
    @Operation(summary = "Let nothing happen by itself")
    ScheduleState pauseSchedule(RefereeAccess desk) {
        schedules.pause(desk);
        return getSchedule(desk);
    }

    @PostMapping("/schedule/resume")
    @Operation(summary = "End a pause")
    ScheduleState resumeSchedule(RefereeAccess desk) {
        schedules.resume(desk);
        return getSchedule(desk);
    }

    @PutMapping(path = "/turns/{n}/deadline", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Move the open turn's deadline",
            description = "A time without an offset is in the game's zone.")
    ScheduleState moveDeadline(RefereeAccess desk, @PathVariable int n, @RequestBody NewDeadline deadline) {
        schedules.extend(desk, n, Objects.toString(deadline.at(), ""));
        return getSchedule(desk);
    }

    @PostMapping("/turns/{n}/hold")
    @Operation(summary = "Keep the turn in review from publishing itself")
    ScheduleState holdTurn(RefereeAccess desk, @PathVariable int n) {
        schedules.hold(desk, n);
        return getSchedule(desk);
    }
}
