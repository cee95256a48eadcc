package fieldpost.server.api;

import fieldpost.engine.Appointment;
import fieldpost.engine.orders.Names;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.TurnService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/games", produces = MediaType.APPLICATION_JSON_VALUE)
@Tag(name = "Games")
record GamesApiController(
        GameSetupService games,
        SeatingService seating,
        TurnService turns,
        RefereeViewService refereeView,
        ScheduleService schedules) {

    record NewGame(UUID id) {
        static ResponseEntity<NewGame> at(RefereeAccess desk) {
            return ResponseEntity.created(URI.create("/api/games/" + desk.game()))
                    .body(new NewGame(desk.game()));
        }
    }

    @Schema(description = "Either email or computer.")
    record Holder(
            @Nullable String email,

            @Schema(description = "False takes the seat back from the computer, and leaves it empty.") @Nullable
            Boolean computer,

            @Schema(description = "Whether the computer plays below its full strength.") @Nullable
            Boolean easy) {}

    @Schema(requiredProperties = "computer")
    record StandIn(@Nullable Boolean computer) {}

    record SeatState(
            String id,
            String name,
            String side,
            @Nullable String email,
            @Nullable String unconfirmedEmail,
            boolean computer,
            boolean easy,
            boolean ordersSent) {}

    record GameState(
            UUID id, String title, String phase, int turn, int turns, boolean standIn, List<SeatState> seats) {}

    @PostMapping(
            consumes = {
                MediaType.APPLICATION_YAML_VALUE,
                "application/x-yaml",
                MediaType.APPLICATION_JSON_VALUE,
                "text/*"
            })
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make a game from a scenario file")
    @RawBody(MediaType.APPLICATION_YAML_VALUE)
    ResponseEntity<NewGame> createGame(@AuthenticationPrincipal Visitor visitor, HttpServletRequest request)
            throws IOException {
        return NewGame.at(games.create(
                visitor, LimitedBody.text(request, GameSetupService.LONGEST_SCENARIO, "A scenario may be 5 MB long.")));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Where the game stands, and which seats have sent orders")
    GameState getGame(RefereeAccess desk) {
        GameProgress progress = refereeView.progress(desk);
        List<SeatState> seats = refereeView.seats(desk).stream()
                .map(state -> new SeatState(
                        state.seat().id(),
                        state.seat().name(),
                        state.seat().side(),
                        state.player(),
                        state.awaited(),
                        state.computer() != null,
                        state.computer() == Appointment.Manner.EASY,
                        state.orders().wereSent() || state.computer() != null))
                .toList();
        return new GameState(
                desk.game(),
                progress.title(),
                Names.of(progress.phase()),
                progress.turn(),
                progress.lastTurn(),
                schedules.hasStandIn(desk),
                seats);
    }

    @PutMapping(path = "/{id}/seats/{seat}", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(summary = "Invite someone to a seat or give it to the computer, in place of whoever holds it")
    GameState invitePlayer(RefereeAccess desk, @PathVariable String seat, @RequestBody Holder holder) {
        boolean toComputer = Boolean.TRUE.equals(holder.computer());
        boolean easy = Boolean.TRUE.equals(holder.easy());
        if (toComputer ? holder.email() != null : easy || (holder.email() == null && holder.computer() == null)) {
            throw Refusal.faulty(
                    "Name the player, as in {\"email\": \"anna@example.org\"}, or else the computer, as in {\"computer\": true, \"easy\": false}.");
        }
        if (toComputer) {
            seating.giveToComputer(
                    desk, List.of(seat), easy ? Appointment.Manner.EASY : Appointment.Manner.FULL_STRENGTH);
        } else if (holder.email() != null) {
            seating.invite(desk, Map.of(seat, holder.email()));
        } else {
            seating.takeFromComputer(desk, seat);
        }
        return getGame(desk);
    }

    @PutMapping(path = "/{id}/stand-in", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(summary = "Say whether the computer writes for a player who misses a deadline")
    GameState chooseStandIn(RefereeAccess desk, @RequestBody StandIn standIn) {
        if (standIn.computer() == null) {
            throw Refusal.faulty("Send {\"computer\": true} or {\"computer\": false}.");
        }
        schedules.chooseStandIn(desk, standIn.computer());
        return getGame(desk);
    }

    @PostMapping("/{id}/brief")
    @Operation(summary = "Mail the briefings and open turn 0")
    GameState briefPlayers(RefereeAccess desk) {
        turns.brief(desk);
        return getGame(desk);
    }

    @PostMapping("/{id}/start")
    @Operation(summary = "Settle turn 0, mail the opening reports and open turn 1")
    GameState startGame(RefereeAccess desk) {
        turns.start(desk);
        return getGame(desk);
    }
}
