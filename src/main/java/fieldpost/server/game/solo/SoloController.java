package fieldpost.server.game.solo;

import static fieldpost.server.PageTexts.say;

import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.web.Redirects;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** Between a solo player's orders and his report; and the ways out of his game. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/solo")
record SoloController(SoloService solo, SeatFrame frame) {

    record Progress(boolean unfinished) {}

    @GetMapping("/turns/{n}")
    ModelAndView await(SeatAccess access, @PathVariable int n) {
        SoloService.Wait wait = solo.waitOf(access, n);
        return wait.over()
                ? new ModelAndView("redirect:" + access.path())
                : frame.page("solo-turn", access).addObject("wait", wait).addObject("turn", n);
    }

    @GetMapping("/turns/{n}/progress")
    @ResponseBody
    Progress progress(SeatAccess access, @PathVariable int n) {
        return new Progress(solo.waitOf(access, n).unfinished());
    }

    @PostMapping("/turns/{n}")
    String play(SeatAccess access, @PathVariable int n) {
        solo.playAsItStands(access, n);
        return "redirect:" + access.path() + "/solo/turns/" + n;
    }

    @GetMapping
    ModelAndView waysOut(SeatAccess access) {
        solo.requireSolo(access);
        return frame.page("solo-end", access);
    }

    @PostMapping("/give-up")
    String giveUp(SeatAccess access) {
        solo.giveUp(access);
        return "redirect:" + DebriefingAccess.path(access.game());
    }

    @PostMapping("/delete")
    ModelAndView delete(SeatAccess access) {
        solo.delete(access);
        return Redirects.withNews("/", say("solo.deleted"));
    }
}
