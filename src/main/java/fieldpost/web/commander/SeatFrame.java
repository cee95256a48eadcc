package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.campaigns.Standings;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.ReturnedOpsheets;
import fieldpost.game.polls.Polls;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.schedule.Schedules;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What stands on every page of a seat. */
@Component
record SeatFrame(
        CommandPost commandPost,
        Noticeboard noticeboard,
        Polls polls,
        Schedules schedules,
        Standings standings,
        ReturnedOpsheets returned) {
    ModelAndView page(String template, Chair chair) {
        return fragment(template, chair)
                .addObject("deadline", schedules.deadline(chair).orElse(null))
                .addObject("board", noticeboard.of(chair))
                .addObject("papers", polls.of(chair))
                .addObject("returned", returned.to(chair))
                .addObject("billing", standings.billing(chair.game()).orElse(null));
    }

    /** Without the heading's notices, which cost several queries. */
    ModelAndView fragment(String template, Chair chair) {
        String game = "/games/" + chair.game();
        return new ModelAndView("commander/" + template)
                .addObject("chair", chair)
                .addObject("progress", commandPost.progress(chair))
                .addObject("game", game)
                .addObject("rules", game + "/rules")
                .addObject("ground", game + "/ground.svg");
    }
}
