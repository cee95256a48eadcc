package fieldpost.account;

import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;

/** Tells the layout who is signed in. */
@ControllerAdvice
final class VisitorInPages {

    @ModelAttribute(name = "signedIn", binding = false)
    @Nullable
    Visitor signedIn(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return visitor;
    }
}
