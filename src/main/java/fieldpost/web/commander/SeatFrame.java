package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.Headquarters;
import fieldpost.game.Noticeboard;
import fieldpost.game.Polls;
import fieldpost.game.Progress;
import fieldpost.game.Schedules;
import fieldpost.game.Standings;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What stands on every page of a seat. */
@Component
record SeatFrame(
        Headquarters headquarters, Noticeboard noticeboard, Polls polls, Schedules schedules, Standings standings) {
    ModelAndView page(String template, Chair chair) {
        Progress progress = headquarters.progress(chair);
        String game = "/games/" + chair.game();
        return new ModelAndView("commander/" + template)
                .addObject("chair", chair)
                .addObject("progress", progress)
                .addObject("deadline", schedules.deadline(chair).orElse(null))
                .addObject("board", noticeboard.of(chair))
                .addObject("papers", polls.of(chair))
                .addObject("billing", standings.billing(chair.game()).orElse(null))
                .addObject("game", game)
                .addObject("rules", game + "/rules")
                .addObject("ground", game + "/ground.svg");
    }
}
