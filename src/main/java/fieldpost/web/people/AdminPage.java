package fieldpost.web.people;

import fieldpost.account.Account;
import fieldpost.account.Accounts;
import fieldpost.account.Administrator;
import fieldpost.account.EmailAddress;
import fieldpost.account.Tidings;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.outbox.Hold;
import fieldpost.outbox.MailboxRepository;
import fieldpost.outbox.Outbox;
import fieldpost.web.Refusals;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The security configuration lets only the administrator reach anything under {@code /admin}. */
@Controller
@RequestMapping("/admin")
final class AdminPage {
    private final Accounts accounts;
    private final Administrator administrator;
    private final Tidings tidings;
    private final Census census;
    private final Outbox outbox;
    private final Hold hold;
    private final MailboxRepository mailbox;

    AdminPage(
            Accounts accounts,
            Administrator administrator,
            Tidings tidings,
            Census census,
            Outbox outbox,
            Hold hold,
            MailboxRepository mailbox) {
        this.mailbox = mailbox;
        this.accounts = accounts;
        this.administrator = administrator;
        this.tidings = tidings;
        this.census = census;
        this.outbox = outbox;
        this.hold = hold;
    }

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
                .addObject("preparing", census.games(Phase.PREPARING))
                .addObject("running", census.games(Phase.OPEN) + census.games(Phase.REVIEW))
                .addObject("ended", census.games(Phase.ENDED))
                .addObject("sendsMail", outbox.sendsMail())
                .addObject("mailboxTrouble", mailbox.trouble().orElse(null))
                .addObject("passedOver", mailbox.passedOver())
                .addObject("waiting", census.waitingMail())
                .addObject("failing", census.failingMail())
                .addObject("failures", census.failures());
    }

    @PostMapping("/referees")
    ModelAndView appoint(@RequestParam(defaultValue = "") String email, RedirectAttributes next) {
        Optional<EmailAddress> address = EmailAddress.parse(email);
        if (address.isEmpty()) {
            return Refusals.shownOn(open().addObject("email", email), Refusal.faulty(EmailAddress.complaint(email)));
        }
        boolean isNews = accounts.referee(address.get()).isEmpty();
        Account referee = accounts.appointReferee(address.get());
        if (isNews && outbox.sendsMail()) {
            tidings.send(
                    referee,
                    null,
                    "You may now referee on Fieldpost",
                    "The administrator lets you start games on this server. Sign in with this address, and pick a scenario.",
                    "/games/new");
        }
        return done(next, referee.email() + " may start games.");
    }

    @PostMapping("/referees/dismiss")
    ModelAndView dismiss(@RequestParam String email, RedirectAttributes next) {
        EmailAddress address = EmailAddress.parse(email).orElseThrow(Refusal::notFound);
        if (address.equals(administrator.address())) {
            throw Refusal.faulty("The administrator may always referee.");
        }
        accounts.dismissReferee(address);
        return done(next, address.text() + " can start no more games, and keeps those that are running.");
    }

    @PostMapping("/hold/lift")
    ModelAndView lift(RedirectAttributes next) {
        hold.lift();
        return done(next, "The hold is lifted. Mail goes out and is read, and deadlines run again.");
    }

    private static ModelAndView done(RedirectAttributes next, String news) {
        next.addFlashAttribute("news", news);
        return new ModelAndView("redirect:/admin");
    }
}
