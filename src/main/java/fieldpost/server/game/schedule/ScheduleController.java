package fieldpost.server.game.schedule;

import fieldpost.engine.orders.Names;
import fieldpost.server.Refusal;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/schedule")
record ScheduleController(DeskFrame frame, ScheduleService schedules, TimeZoneService zones) {

    /** The form as it was filled in. What its radio buttons leave out is kept, but does not count. */
    record Form(
            String zone,
            boolean weekly,
            String everyDays,
            List<String> weekdays,
            String time,
            String remindHours,
            boolean whenReady,
            boolean byItself,
            String publishAfterHours) {
        static Form of(ScheduleForm terms) {
            boolean weekly = terms.everyDays().isEmpty();
            boolean byItself = !terms.publishAfterHours().isEmpty();
            return new Form(
                    terms.zone(),
                    weekly,
                    weekly ? "3" : terms.everyDays(),
                    terms.weekdays(),
                    terms.time(),
                    terms.remindHours(),
                    terms.whenReady(),
                    byItself,
                    byItself ? terms.publishAfterHours() : "12");
        }

        static Form of(MultiValueMap<String, String> fields) {
            UnaryOperator<String> field = name -> Objects.toString(fields.getFirst(name), "");
            return new Form(
                    field.apply("zone"),
                    field.apply("rhythm").equals("weekdays"),
                    field.apply("everyDays"),
                    fields.getOrDefault("weekdays", List.of()),
                    field.apply("time"),
                    field.apply("remindHours"),
                    fields.containsKey("whenReady"),
                    field.apply("review").equals("publish"),
                    field.apply("publishAfterHours"));
        }

        ScheduleForm terms() {
            if (byItself && publishAfterHours.isBlank()) {
                throw Refusal.faulty("Say after how many hours a turn publishes itself; 0 is at once.");
            }
            return new ScheduleForm(
                    zone,
                    weekly ? "" : everyDays,
                    weekly ? weekdays : List.of(),
                    time,
                    remindHours,
                    whenReady,
                    byItself ? publishAfterHours : "");
        }
    }

    @GetMapping
    ModelAndView page(RefereeAccess desk, @AuthenticationPrincipal Visitor referee) {
        Optional<ScheduleService.Timing> timing = schedules.of(desk);
        ScheduleForm terms = timing.map(set -> ScheduleForm.of(set.terms()))
                .orElseGet(() -> new ScheduleForm(
                        zones.of(referee).map(ZoneId::getId).orElse("UTC"),
                        "",
                        List.of("sunday"),
                        "20:00",
                        "24",
                        false,
                        ""));
        return frame.page("schedule", desk)
                .addObject("form", Form.of(terms))
                .addObject("standIn", schedules.hasStandIn(desk))
                .addObject("zones", TimeZoneService.NAMES)
                .addObject(
                        "weekdays",
                        Arrays.stream(DayOfWeek.values()).map(Names::of).toList())
                .addObject(
                        "until",
                        timing.map(ScheduleService.Timing::deadline)
                                .map(ScheduleController::aDayLater)
                                .orElse(""));
    }

    @PostMapping
    ModelAndView set(
            RefereeAccess desk,
            @AuthenticationPrincipal Visitor referee,
            @RequestParam MultiValueMap<String, String> fields) {
        Form form = Form.of(fields);
        return attempt(
                desk,
                "The schedule is saved.",
                () -> schedules.set(desk, form.terms()),
                () -> page(desk, referee).addObject("form", form));
    }

    @PostMapping("/extend")
    ModelAndView extend(
            RefereeAccess desk,
            @AuthenticationPrincipal Visitor referee,
            @RequestParam int turn,
            @RequestParam(defaultValue = "") String until) {
        return attempt(
                desk,
                "The deadline is moved, and every player is being told.",
                () -> schedules.extend(desk, turn, until),
                () -> page(desk, referee).addObject("until", until));
    }

    @PostMapping("/pause")
    ModelAndView pause(RefereeAccess desk, @AuthenticationPrincipal Visitor referee) {
        return attempt(desk, "The game is paused.", () -> schedules.pause(desk), () -> page(desk, referee));
    }

    @PostMapping("/resume")
    ModelAndView resume(RefereeAccess desk, @AuthenticationPrincipal Visitor referee) {
        return attempt(desk, "The game goes on.", () -> schedules.resume(desk), () -> page(desk, referee));
    }

    @PostMapping("/hold")
    ModelAndView hold(RefereeAccess desk, @AuthenticationPrincipal Visitor referee, @RequestParam int turn) {
        return attempt(
                desk,
                "The turn is held until you publish it.",
                () -> schedules.hold(desk, turn),
                () -> page(desk, referee));
    }

    @PostMapping("/stand-in")
    ModelAndView chooseStandIn(RefereeAccess desk, @RequestParam boolean computer) {
        schedules.chooseStandIn(desk, computer);
        return Redirects.withNews(desk.path() + "/schedule", computer ? "The stand-in is on." : "The stand-in is off.");
    }

    @PostMapping("/remove")
    ModelAndView remove(RefereeAccess desk) {
        schedules.remove(desk);
        return Redirects.withNews(desk.path() + "/schedule", "The schedule is removed.");
    }

    private static ModelAndView attempt(RefereeAccess desk, String news, Runnable step, Supplier<ModelAndView> again) {
        try {
            step.run();
            return Redirects.withNews(desk.path() + "/schedule", news);
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(again.get(), refusal);
        }
    }

    private static String aDayLater(Deadline deadline) {
        return deadline.at() == null
                ? ""
                : LocalDateTime.ofInstant(deadline.at(), deadline.zone())
                        .plusDays(1)
                        .toString();
    }
}
