package fieldpost.server.game.desk;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.OutboxService;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The head of every page of the desk: how the game stands, its schedule, and news of failing mail. */
@Component
record DeskHeading(
        RefereeViewService refereeView,
        OutboxService outbox,
        ScheduleService schedules,
        MailboxRepository mailbox,
        GameSettingsService settings)
        implements DeskFrame.Part {
    @Override
    public void addTo(ModelAndView page, RefereeAccess desk) {
        page.addObject("progress", refereeView.progress(desk))
                .addObject("importedAt", settings.importedAt(desk).orElse(null))
                .addObject("timing", schedules.of(desk).orElse(null))
                .addObject("sendsMail", outbox.sendsMail())
                .addObject("mailboxIsUnread", mailbox.trouble().isPresent())
                .addObject("failingMail", outbox.countTroubled(desk.game()));
    }
}
