package fieldpost.server.game.orders;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.ReturnedOpsheetService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.schedule.ScheduleService;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The head of every page of a seat: how the game stands, the deadline, and what asks for his attention. */
@Component
record SeatHeading(
        CommanderService commands,
        NoticeService noticeService,
        PollService polls,
        ScheduleService schedules,
        ReturnedOpsheetService returned)
        implements SeatFrame.Part {
    @Override
    public void addTo(ModelAndView page, SeatAccess access) {
        page.addObject("progress", commands.progress(access))
                .addObject("deadline", schedules.deadline(access).orElse(null))
                .addObject("board", noticeService.of(access))
                .addObject("papers", polls.of(access))
                .addObject("returned", returned.to(access));
    }
}
