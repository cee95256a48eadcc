package fieldpost.web.commander;

import fieldpost.engine.SandTable;
import fieldpost.fog.Contact;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.WorkingDrafts;
import fieldpost.game.trials.Rehearsals;
import fieldpost.jobs.Job;
import fieldpost.map.HexMap;
import fieldpost.orders.Submission;
import fieldpost.render.MapSheet;
import fieldpost.render.RehearsalOverlay;
import fieldpost.simulation.Prospects;
import fieldpost.simulation.Rehearsal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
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
final class RehearsalPage {
    private final CommandPost commandPost;
    private final WorkingDrafts drafts;
    private final Rehearsals rehearsals;
    private final SeatFrame frame;

    record Going(boolean unfinished, int done) {}

    RehearsalPage(CommandPost commandPost, WorkingDrafts drafts, Rehearsals rehearsals, SeatFrame frame) {
        this.commandPost = commandPost;
        this.drafts = drafts;
        this.rehearsals = rehearsals;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView open(Chair chair, @RequestParam(defaultValue = "" + Integer.MAX_VALUE) int turn) {
        Optional<SideView> view = commandPost.view(chair);
        if (view.isEmpty() || commandPost.progress(chair).phase() == Phase.ENDED) {
            return new ModelAndView("redirect:" + chair.path());
        }
        Optional<Rehearsals.Latest> latest = rehearsals.latest(chair);
        var supposed = latest.map(last -> last.rehearsal().suppositions()).orElse(Rehearsal.Suppositions.NONE);
        return page(
                chair,
                view.get(),
                latest,
                SuppositionsForm.of(
                        table(chair, view.get()), commandPost.map(chair).grid(), supposed),
                turn);
    }

    @PostMapping
    ModelAndView start(Chair chair, @RequestParam Map<String, String> fields) {
        SideView view = commandPost.view(chair).orElseThrow(Refusal::notFound);
        var form = SuppositionsForm.posted(
                table(chair, view),
                commandPost.map(chair).grid(),
                fields,
                view.situation().contacts());
        Optional<Rehearsal.Suppositions> supposed = form.read();
        if (supposed.isPresent() && rehearsals.start(chair, draft(chair), supposed.get())) {
            return new ModelAndView("redirect:" + chair.path() + "/rehearsal");
        }
        ModelAndView again = page(chair, view, rehearsals.latest(chair), form, Integer.MAX_VALUE);
        again.setStatus(supposed.isPresent() ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.BAD_REQUEST);
        return again.addObject("unstarted", supposed.isPresent() ? "busy" : "faulty");
    }

    @GetMapping("/progress")
    @ResponseBody
    Going progress(Chair chair) {
        return rehearsals.progress(chair).map(done -> new Going(true, done)).orElse(new Going(false, 0));
    }

    @PostMapping("/cancel")
    String cancel(Chair chair) {
        rehearsals.cancel(chair);
        return "redirect:" + chair.path() + "/rehearsal";
    }

    private ModelAndView page(
            Chair chair, SideView view, Optional<Rehearsals.Latest> latest, SuppositionsForm form, int asked) {
        Report situation = view.situation();
        HexMap map = commandPost.map(chair);
        List<Submission> present = rehearsals.orders(chair, draft(chair));
        Rehearsal rehearsal = latest.map(Rehearsals.Latest::rehearsal)
                .orElse(new Rehearsal(chair.seat(), present, Rehearsal.Suppositions.NONE));
        boolean isPresent = latest.map(Rehearsals.Latest::ofPresentPosition).orElse(true);
        int first = Math.max(0, rehearsal.draft().turn() - 1);
        int last = Math.min(
                situation.heading().lastTurn(), first + rehearsal.suppositions().turns());
        int turn = Math.max(first, Math.min(last, asked));
        Optional<Outcome> outcome = latest.filter(
                        job -> job.state() != Job.State.WAITING && job.tally().runs() > 0)
                .map(job -> new Outcome(
                        new Prospects(job.tally()), map, situation.heading().strength(), turn));
        // Orders for another position cannot be checked, or drawn, on this one.
        Preview preview = isPresent
                ? view.check(rehearsal.orders())
                        .forSeat(chair.seat().id(), chair.seat().isOverall())
                : Preview.of(List.of(), situation.units());
        return frame.page("rehearsal", chair)
                .addObject("latest", latest.orElse(null))
                .addObject("rehearsal", rehearsal)
                .addObject("outdated", isPresent ? changeSince(rehearsal, present, chair, view) : "position")
                .addObject("form", form)
                .addObject("strength", situation.heading().strength())
                .addObject("contacts", situation.contacts())
                .addObject("outcome", outcome.orElse(null))
                .addObject("first", first)
                .addObject("last", last)
                .addObject("turn", turn)
                .addObject(
                        "verdict",
                        new Verdict(
                                preview.findings(),
                                rehearsal.draft().text().lines().toList()))
                .addObject(
                        "picture",
                        MapSheet.of(map)
                                .showing(situation, preview, chair.seat().id(), rehearsed(situation, form, outcome)));
    }

    private static RehearsalOverlay rehearsed(Report situation, SuppositionsForm form, Optional<Outcome> outcome) {
        List<Contact> pencilled = form.counters(situation.heading().turn());
        return new RehearsalOverlay(
                outcome.map(Outcome::clouds).orElse(List.of()),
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
    private String changeSince(Rehearsal rehearsal, List<Submission> present, Chair chair, SideView view) {
        Submission now = present.get(present.size() - 1);
        Pad blank = Pad.blank(
                commandPost.grammar(chair),
                view.situation().writerAt(chair.seat().id()),
                view.vocabulary(),
                chair.seat(),
                now.turn());
        if (!now.equals(rehearsal.draft())
                && !blank.asForm(now.text())
                        .text()
                        .equals(blank.asForm(rehearsal.draft().text()).text())) {
            return "draft";
        }
        return present.subList(0, present.size() - 1)
                        .equals(rehearsal.orders().subList(0, rehearsal.orders().size() - 1))
                ? ""
                : "team";
    }

    private SandTable table(Chair chair, SideView view) {
        return rehearsals.table(chair, view, rehearsals.orders(chair, draft(chair)));
    }

    private String draft(Chair chair) {
        return drafts.of(chair).over(commandPost.orders(chair));
    }
}
