package fieldpost.server.game.rehearsal;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.MapSheet;
import fieldpost.render.map.RehearsalOverlay;
import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.SideKnowledge;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.FindingsSummary;
import fieldpost.server.game.command.OrdersInProgress;
import fieldpost.server.game.command.WorkingDraftService;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.simulation.rehearsal.RehearsalSummary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** Where a commander pencils in enemies, and sees what may come of his draft. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/rehearsal")
record RehearsalController(
        CommanderService commands, WorkingDraftService drafts, RehearsalService rehearsals, SeatFrame frame) {

    record Progress(boolean unfinished, int done) {}

    @GetMapping
    ModelAndView open(SeatAccess access, @RequestParam(defaultValue = "" + Integer.MAX_VALUE) int turn) {
        Optional<SideKnowledge> known = commands.known(access);
        if (known.isEmpty() || commands.progress(access).phase() == GamePhase.ENDED) {
            return new ModelAndView("redirect:" + access.path());
        }
        Optional<RehearsalService.Latest> latest = rehearsals.latest(access);
        var supposed = latest.map(last -> last.rehearsal().suppositions()).orElse(Rehearsal.Suppositions.NONE);
        return page(
                access,
                known.get(),
                latest,
                SuppositionsForm.of(
                        table(access, known.get().view()), commands.map(access).grid(), supposed),
                turn);
    }

    @PostMapping
    ModelAndView start(SeatAccess access, @RequestParam Map<String, String> fields) {
        SideKnowledge known = commands.known(access).orElseThrow(Refusal::notFound);
        var form = SuppositionsForm.posted(
                table(access, known.view()),
                commands.map(access).grid(),
                fields,
                known.situation().contacts());
        Optional<Rehearsal.Suppositions> supposed = form.read();
        if (supposed.isPresent() && rehearsals.start(access, draft(access), supposed.get())) {
            return new ModelAndView("redirect:" + access.path() + "/rehearsal");
        }
        ModelAndView again = page(access, known, rehearsals.latest(access), form, Integer.MAX_VALUE);
        again.setStatus(supposed.isPresent() ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.BAD_REQUEST);
        return again.addObject("unstarted", supposed.isPresent() ? "busy" : "faulty");
    }

    @GetMapping("/progress")
    @ResponseBody
    Progress progress(SeatAccess access) {
        return rehearsals.progress(access).map(done -> new Progress(true, done)).orElse(new Progress(false, 0));
    }

    @PostMapping("/cancel")
    String cancel(SeatAccess access) {
        rehearsals.cancel(access);
        return "redirect:" + access.path() + "/rehearsal";
    }

    private ModelAndView page(
            SeatAccess access,
            SideKnowledge known,
            Optional<RehearsalService.Latest> latest,
            SuppositionsForm form,
            int asked) {
        Report situation = known.situation();
        HexMap map = commands.map(access);
        List<Submission> present = rehearsals.orders(access, draft(access));
        Rehearsal rehearsal = latest.map(RehearsalService.Latest::rehearsal)
                .orElse(new Rehearsal(access.seat(), present, Rehearsal.Suppositions.NONE));
        boolean isPresent =
                latest.map(RehearsalService.Latest::ofPresentPosition).orElse(true);
        int first = Math.max(0, rehearsal.draft().turn() - 1);
        int last = Math.min(
                situation.heading().lastTurn(), first + rehearsal.suppositions().turns());
        int turn = Math.max(first, Math.min(last, asked));
        Optional<RehearsalView> outcome = latest.filter(job -> job.tally().runs() > 0)
                .map(job -> new RehearsalView(
                        new RehearsalSummary(job.tally()),
                        map,
                        situation.heading().strength(),
                        turn));
        // Orders for another position cannot be checked, or drawn, on this one.
        OrderPreview preview = isPresent
                ? known.view()
                        .check(rehearsal.orders())
                        .forSeat(access.seat().id(), access.seat().isOverall())
                : OrderPreview.of(List.of(), situation.units());
        return frame.page("rehearsal", access)
                .addObject("latest", latest.orElse(null))
                .addObject("rehearsal", rehearsal)
                .addObject("outdated", isPresent ? changeSince(rehearsal, present, access, known) : "position")
                .addObject("form", form)
                .addObject("strength", situation.heading().strength())
                .addObject("contacts", situation.contacts())
                .addObject("outcome", outcome.orElse(null))
                .addObject("first", first)
                .addObject("last", last)
                .addObject("turn", turn)
                .addObject(
                        "verdict",
                        new FindingsSummary(
                                preview.findings(),
                                rehearsal.draft().text().lines().toList()))
                .addObject(
                        "picture",
                        MapSheet.of(map)
                                .in(Language.of(LocaleContextHolder.getLocale()))
                                .showing(situation, preview, access.seat().id(), rehearsed(situation, form, outcome)));
    }

    private static RehearsalOverlay rehearsed(
            Report situation, SuppositionsForm form, Optional<RehearsalView> outcome) {
        List<Contact> pencilled = form.counters(situation.heading().turn());
        return new RehearsalOverlay(
                outcome.map(RehearsalView::clouds).orElse(List.of()),
                Stream.concat(
                                situation.contacts().stream()
                                        .filter(contact -> !form.leftOut().contains(contact.id())),
                                pencilled.stream())
                        .toList(),
                form.thrusts(),
                outcome.map(shown -> shown.prospects().enemyWhereabouts(shown.turn()))
                        .orElseGet(TreeMap::new),
                Stream.concat(
                                pencilled.stream().map(Contact::hex),
                                outcome.stream().flatMap(shown -> shown.extent().stream()))
                        .toList());
    }

    /** The form words orders in its own way, which is no change. */
    private String changeSince(Rehearsal rehearsal, List<Submission> present, SeatAccess access, SideKnowledge known) {
        var asItStands = new Rehearsal(access.seat(), present, rehearsal.suppositions());
        Submission now = asItStands.draft();
        OrdersInProgress blank = OrdersInProgress.blank(
                commands.grammar(access), known.situation(), known.vocabulary(), access.seat(), now.turn());
        if (!now.equals(rehearsal.draft())
                && !blank.asForm(now.text())
                        .text()
                        .equals(blank.asForm(rehearsal.draft().text()).text())) {
            return "draft";
        }
        return asItStands.teamMates().equals(rehearsal.teamMates()) ? "" : "team";
    }

    private RehearsalUmpire table(SeatAccess access, SideView view) {
        return rehearsals.table(access, view, rehearsals.orders(access, draft(access)));
    }

    private String draft(SeatAccess access) {
        return drafts.of(access).over(commands.orders(access));
    }
}
