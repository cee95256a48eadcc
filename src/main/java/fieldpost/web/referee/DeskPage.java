package fieldpost.web.referee;

import fieldpost.fog.ReturnedOpsheet;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Phase;
import fieldpost.game.Progress;
import fieldpost.game.Refusal;
import fieldpost.game.schedule.Attendance;
import fieldpost.game.seats.Seating;
import fieldpost.game.turns.Docket;
import fieldpost.game.turns.Dockets;
import fieldpost.game.turns.Overview;
import fieldpost.game.turns.Rulings;
import fieldpost.game.turns.Turns;
import fieldpost.outbox.Outbox;
import fieldpost.web.Refusals;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The desk itself: what to do next, who holds each seat, and who has sent orders. */
@Controller
@RequestMapping("/games/{id}/desk")
final class DeskPage {
    private static final String ADDRESS_FIELD = "email-";

    private final DeskFrame frame;
    private final Overview overview;
    private final Seating seating;
    private final Turns turns;
    private final Dockets dockets;
    private final Rulings rulings;
    private final Outbox outbox;
    private final Attendance attendance;

    record SideSeats(String name, List<SeatLine> seats) {}

    record SeatLine(Overview.SeatState state, String path) {}

    DeskPage(
            DeskFrame frame,
            Overview overview,
            Seating seating,
            Turns turns,
            Dockets dockets,
            Rulings rulings,
            Outbox outbox,
            Attendance attendance) {
        this.frame = frame;
        this.overview = overview;
        this.seating = seating;
        this.turns = turns;
        this.dockets = dockets;
        this.rulings = rulings;
        this.outbox = outbox;
        this.attendance = attendance;
    }

    @GetMapping
    ModelAndView desk(Desk desk) {
        Progress progress = overview.progress(desk);
        List<Overview.SeatState> seats = overview.seats(desk);
        List<Overview.SeatState> held =
                seats.stream().filter(seat -> seat.player() != null).toList();
        Docket docket = dockets.of(desk);
        return frame.page("desk", desk, overview.battle(desk).truth())
                .addObject("docket", docket)
                .addObject(
                        "trays", InTray.all(seats, docket, overview.setup(desk).scenario()))
                .addObject(
                        "failures",
                        outbox.deliveries(desk.game()).stream()
                                .filter(delivery -> delivery.failing() || delivery.isNews())
                                .toList())
                .addObject("sides", bySide(desk, seats))
                .addObject("players", held.size())
                .addObject("showings", attendance.of(desk))
                .addObject(
                        "unconfirmed",
                        seats.stream().filter(seat -> seat.awaited() != null).count())
                .addObject(
                        "silent",
                        held.stream()
                                .filter(seat -> !seat.orders().wereSent())
                                .map(state -> state.seat().name())
                                .toList())
                .addObject("typed", Map.of())
                .addObject(
                        "result",
                        progress.phase() == Phase.ENDED
                                ? overview.resolved(desk, progress.turn())
                                        .truth()
                                        .result()
                                : null);
    }

    @PostMapping("/invitations")
    ModelAndView invite(Desk desk, @RequestParam Map<String, String> fields, RedirectAttributes next) {
        Collection<String> invited = addressBySeat(fields).values();
        return afterInviting(desk, fields, () -> {
            if (invited.isEmpty()) {
                throw Refusal.faulty("Type an e-mail address beside each seat that you want to fill.");
            }
            return DeskFrame.onTo(desk.path(), next, "Invited: " + String.join(", ", invited) + ".");
        });
    }

    @PostMapping("/brief")
    ModelAndView brief(Desk desk, @RequestParam Map<String, String> fields, RedirectAttributes next) {
        return afterInviting(desk, fields, () -> {
            turns.brief(desk);
            return DeskFrame.onTo(desk.path(), next, "The players are briefed, and may write their opening plans.");
        });
    }

    @PostMapping("/start")
    ModelAndView start(Desk desk, @RequestParam Map<String, String> fields, RedirectAttributes next) {
        return afterInviting(desk, fields, () -> {
            turns.start(desk);
            return DeskFrame.onTo(desk.path(), next, "The battle has begun, and every seat has its opening report.");
        });
    }

    @PostMapping("/vacate")
    ModelAndView vacate(Desk desk, @RequestParam String seat, RedirectAttributes next) {
        seating.vacate(desk, seat);
        return DeskFrame.onTo(desk.path(), next, "The stand-in has the seat, and its player’s links are dead.");
    }

    @PostMapping("/resend")
    ModelAndView resend(Desk desk, @RequestParam String seat, RedirectAttributes next) {
        seating.resend(desk, seat);
        return DeskFrame.onTo(
                desk.path(), next, "A new invitation is in the outbox, with the latest report if there is one.");
    }

    @PostMapping("/waive")
    ModelAndView waive(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String seat,
            @RequestParam String rule,
            RedirectAttributes next) {
        try {
            rulings.waive(desk, turn, seat, rule);
            return DeskFrame.onTo(desk.path(), next, "Waived for this turn. You can withdraw it under Rulings.");
        } catch (Refusal refusal) {
            return Refusals.shownOn(desk(desk), refusal);
        }
    }

    @PostMapping("/return")
    ModelAndView sendBack(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String seat,
            @RequestParam String opsheet,
            @RequestParam String comment,
            RedirectAttributes next) {
        var back = new ReturnedOpsheet(seat, opsheet, comment);
        try {
            rulings.sendBack(desk, turn, back);
            String outcome =
                    overview.progress(desk).isInReview(turn) ? "resolved again without it" : "open for the mended one";
            return DeskFrame.onTo(
                    desk.path(), next, "“%s” is returned, and turn %d is %s.".formatted(opsheet, turn, outcome));
        } catch (Refusal refusal) {
            return Refusals.shownOn(desk(desk), refusal).addObject("unreturned", back);
        }
    }

    /** Addresses that were typed count, whichever of the form's buttons was pressed. */
    private ModelAndView afterInviting(Desk desk, Map<String, String> fields, Supplier<ModelAndView> step) {
        try {
            seating.invite(desk, addressBySeat(fields));
            return step.get();
        } catch (Refusal refusal) {
            return Refusals.shownOn(desk(desk), refusal).addObject("typed", addressBySeat(fields));
        }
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

    private List<SideSeats> bySide(Desk desk, List<Overview.SeatState> seats) {
        return overview.setup(desk).scenario().sides().stream()
                .map(side -> new SideSeats(
                        side.name(),
                        seats.stream()
                                .filter(state -> state.seat().side().equals(side.id()))
                                .map(state -> new SeatLine(
                                        state,
                                        Chair.path(desk.game(), state.seat().id())))
                                .toList()))
                .toList();
    }
}
