package fieldpost.server.admin;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.Administrator;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.NotificationService;
import fieldpost.server.game.GamePhase;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The security configuration lets only the administrator reach anything under {@code /admin}. */
@Controller
@RequestMapping("/admin")
record AdminController(
        AccountService accounts,
        Administrator administrator,
        NotificationService notifications,
        MetricsRepository metrics,
        OutboxService outbox,
        RestoreHoldRepository hold,
        MailboxRepository mailbox) {

    @GetMapping
    ModelAndView open() {
        return new ModelAndView("account/admin")
                .addObject(
                        "referees",
                        accounts.referees().stream().map(Account::email).toList())
                .addObject(
                        "backupMadeAt",
                        hold.backupMadeAt()
                                .map(time -> time.atOffset(ZoneOffset.UTC))
                                .orElse(null))
                .addObject("preparing", metrics.games(GamePhase.PREPARING))
                .addObject("running", metrics.games(GamePhase.OPEN) + metrics.games(GamePhase.REVIEW))
                .addObject("ended", metrics.games(GamePhase.ENDED))
                .addObject("sendsMail", outbox.sendsMail())
                .addObject("mailboxTrouble", mailbox.trouble().orElse(null))
                .addObject("passedOver", mailbox.passedOver())
                .addObject("waiting", metrics.waitingMail())
                .addObject("failing", metrics.failingMail())
                .addObject("failures", metrics.failures());
    }

    @PostMapping("/referees")
    ModelAndView appoint(@RequestParam(defaultValue = "") String email) {
        Optional<EmailAddress> address = EmailAddress.parse(email);
        if (address.isEmpty()) {
            return RefusalAdvice.shownOn(
                    open().addObject("email", email), Refusal.faulty(EmailAddress.complaint(email)));
        }
        boolean isNews = accounts.referee(address.get()).isEmpty();
        Account referee = accounts.appointReferee(address.get());
        if (isNews && outbox.sendsMail()) {
            notifications.send(referee, null, say("appointed.subject"), say("appointed.text"), "/games/new");
        }
        return Redirects.withNews("/admin", referee.email() + " may start games.");
    }

    @PostMapping("/referees/dismiss")
    ModelAndView dismiss(@RequestParam String email) {
        EmailAddress address = EmailAddress.parse(email).orElseThrow(Refusal::notFound);
        if (address.equals(administrator.address())) {
            throw Refusal.faulty("The administrator may always referee.");
        }
        accounts.dismissReferee(address);
        return Redirects.withNews(
                "/admin", address.text() + " can start no more games, and keeps those that are running.");
    }

    @PostMapping("/hold/lift")
    ModelAndView lift() {
        hold.lift();
        return Redirects.withNews("/admin", "The hold is lifted. Mail goes out and is read, and deadlines run again.");
    }
}
