package fieldpost.server.game.desk;

import fieldpost.engine.Appointment;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.schedule.AttendanceService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.DeskMapFrame;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingAgenda;
import fieldpost.server.game.turns.RulingAgendaService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The desk itself: what to do next, who holds each seat, and who has sent orders. */
@Controller
@RequestMapping("/games/{id}/desk")
record DeskController(
        DeskMapFrame frame,
        RefereeViewService refereeView,
        SeatingService seating,
        TurnService turns,
        RulingAgendaService agendas,
        RulingService rulings,
        OutboxService outbox,
        AttendanceService attendance) {
    private static final String ADDRESS_FIELD = "email-";

    record SideSeats(String name, List<SeatLine> seats) {}

    record SeatLine(RefereeViewService.SeatState state, String path) {}

    @GetMapping
    ModelAndView desk(RefereeAccess desk) {
        GameProgress progress = refereeView.progress(desk);
        List<RefereeViewService.SeatState> seats = refereeView.seats(desk);
        List<RefereeViewService.SeatState> held =
                seats.stream().filter(seat -> seat.player() != null).toList();
        RulingAgenda agenda = agendas.of(desk);
        List<String> toMend = attendance.stillToMend(desk);
        return frame.page("desk", desk, refereeView.battle(desk).truth())
                .addObject("agenda", agenda)
                .addObject(
                        "trays",
                        SeatAgenda.all(seats, agenda, refereeView.setup(desk).scenario()))
                .addObject(
                        "failures",
                        outbox.deliveries(desk.game()).stream()
                                .filter(delivery -> delivery.failing() || delivery.isNews())
                                .toList())
                .addObject("sides", bySide(desk, seats))
                .addObject("players", held.size())
                .addObject("anyEmpty", seats.stream().anyMatch(RefereeViewService.SeatState::isEmpty))
                .addObject("anyComputer", seats.stream().anyMatch(seat -> seat.computer() != null))
                .addObject("showings", attendance.of(desk))
                .addObject(
                        "unconfirmed",
                        seats.stream().filter(seat -> seat.awaited() != null).count())
                .addObject(
                        "silent",
                        held.stream()
                                .filter(seat -> !seat.orders().wereSent()
                                        || toMend.contains(seat.seat().id()))
                                .map(state -> state.seat().name())
                                .toList())
                .addObject("toMend", toMend)
                .addObject("typed", Map.of())
                .addObject(
                        "result",
                        progress.phase() == GamePhase.ENDED
                                ? refereeView
                                        .resolved(desk, progress.turn())
                                        .truth()
                                        .result()
                                : null);
    }

    @PostMapping("/invitations")
    ModelAndView invite(RefereeAccess desk, @RequestParam Map<String, String> fields) {
        Collection<String> invited = addressBySeat(fields).values();
        return afterInviting(desk, fields, () -> {
            if (invited.isEmpty()) {
                throw Refusal.faulty("Type an e-mail address beside each seat that you want to fill.");
            }
            return Redirects.withNews(desk.path(), "Invited: " + String.join(", ", invited) + ".");
        });
    }

    @PostMapping("/brief")
    ModelAndView brief(RefereeAccess desk, @RequestParam Map<String, String> fields) {
        return afterInviting(desk, fields, () -> {
            turns.brief(desk);
            return Redirects.withNews(desk.path(), "The players are briefed, and may write their opening plans.");
        });
    }

    @PostMapping("/start")
    ModelAndView start(RefereeAccess desk, @RequestParam Map<String, String> fields) {
        return afterInviting(desk, fields, () -> {
            turns.start(desk);
            return Redirects.withNews(desk.path(), "The battle has begun, and every seat has its opening report.");
        });
    }

    /** With no seat named, it takes all that are still empty. */
    @PostMapping("/computer")
    ModelAndView giveToComputer(
            RefereeAccess desk,
            @RequestParam(defaultValue = "") String seat,
            @RequestParam(defaultValue = "false") boolean easy,
            @RequestParam Map<String, String> fields) {
        Map<String, String> others = new LinkedHashMap<>(fields);
        others.remove(ADDRESS_FIELD + seat);
        return afterInviting(desk, others, () -> {
            List<String> seats = seat.isEmpty() ? emptySeats(desk) : List.of(seat);
            seating.giveToComputer(desk, seats, easy ? Appointment.Manner.EASY : Appointment.Manner.FULL_STRENGTH);
            return Redirects.withNews(
                    desk.path(),
                    seat.isEmpty() ? "The computer has every seat that was empty." : "The computer has the seat.");
        });
    }

    @PostMapping("/vacate")
    ModelAndView vacate(RefereeAccess desk, @RequestParam String seat) {
        seating.vacate(desk, seat);
        return Redirects.withNews(
                desk.path(), "The seat is empty, and plays its stock plan. Any links to it are dead.");
    }

    @PostMapping("/resend")
    ModelAndView resend(RefereeAccess desk, @RequestParam String seat) {
        seating.resend(desk, seat);
        return Redirects.withNews(
                desk.path(), "A new invitation is in the outbox, with the latest report if there is one.");
    }

    @PostMapping("/waive")
    ModelAndView waive(
            RefereeAccess desk, @RequestParam int turn, @RequestParam String seat, @RequestParam String rule) {
        try {
            rulings.waive(desk, turn, seat, rule);
            return Redirects.withNews(desk.path(), "Waived for this turn. You can withdraw it under Rulings.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(desk(desk), refusal);
        }
    }

    @PostMapping("/return")
    ModelAndView sendBack(
            RefereeAccess desk,
            @RequestParam int turn,
            @RequestParam String seat,
            @RequestParam String opsheet,
            @RequestParam String comment) {
        var back = new ReturnedOpsheet(seat, opsheet, comment);
        try {
            rulings.sendBack(desk, turn, back);
            String outcome = refereeView.progress(desk).isInReview(turn)
                    ? "resolved again without it"
                    : "open for the mended one";
            return Redirects.withNews(
                    desk.path(), "“%s” is returned, and turn %d is %s.".formatted(opsheet, turn, outcome));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(desk(desk), refusal).addObject("unreturned", back);
        }
    }

    /** Addresses that were typed count, whichever of the form's buttons was pressed. */
    private ModelAndView afterInviting(RefereeAccess desk, Map<String, String> fields, Supplier<ModelAndView> step) {
        try {
            seating.inviteOrResend(desk, addressBySeat(fields));
            return step.get();
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(desk(desk), refusal).addObject("typed", addressBySeat(fields));
        }
    }

    private List<String> emptySeats(RefereeAccess desk) {
        return refereeView.seats(desk).stream()
                .filter(RefereeViewService.SeatState::isEmpty)
                .map(state -> state.seat().id())
                .toList();
    }

    private static Map<String, String> addressBySeat(Map<String, String> fields) {
        Map<String, String> addresses = new LinkedHashMap<>();
        fields.forEach((field, typed) -> {
            if (field.startsWith(ADDRESS_FIELD) && !typed.isBlank()) {
                addresses.put(field.substring(ADDRESS_FIELD.length()), typed);
            }
        });
        return addresses;
    }

    private List<SideSeats> bySide(RefereeAccess desk, List<RefereeViewService.SeatState> seats) {
        return refereeView.setup(desk).scenario().sides().stream()
                .map(side -> new SideSeats(
                        side.name(),
                        seats.stream()
                                .filter(state -> state.seat().side().equals(side.id()))
                                .map(state -> new SeatLine(
                                        state,
                                        SeatAccess.path(
                                                desk.game(), state.seat().id())))
                                .toList()))
                .toList();
    }
}
