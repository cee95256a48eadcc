package fieldpost.account;

import fieldpost.outbox.Hold;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.thymeleaf.context.LazyContextVariable;

/** Tells the layout who is signed in, and what it should say to him. */
@ControllerAdvice
final class VisitorInPages {
    private final Administrator administrator;
    private final Accounts accounts;
    private final Hold hold;

    VisitorInPages(Administrator administrator, Accounts accounts, Hold hold) {
        this.administrator = administrator;
        this.accounts = accounts;
        this.hold = hold;
    }

    @ModelAttribute(name = "signedIn", binding = false)
    @Nullable
    Visitor signedIn(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return visitor;
    }

    @ModelAttribute(name = "administers", binding = false)
    boolean administers(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return visitor != null && administrator.is(visitor);
    }

    /** Asked only when a whole page is drawn, and not for each picture, live check or API call. */
    @ModelAttribute(name = "warnOfHold", binding = false)
    LazyContextVariable<Boolean> warnOfHold(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return new LazyContextVariable<>() {
            @Override
            protected Boolean loadValue() {
                return visitor != null
                        && visitor.account() != null
                        && hold.isOn()
                        && accounts.referee(visitor).isPresent();
            }
        };
    }
}
