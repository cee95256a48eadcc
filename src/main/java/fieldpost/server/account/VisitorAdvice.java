package fieldpost.server.account;

import fieldpost.server.mail.RestoreHoldRepository;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.util.Lazy;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.thymeleaf.context.ILazyContextVariable;

/** Tells every page who is reading it. What needs a query is lazy, so pictures, live checks and the API skip it. */
@ControllerAdvice
record VisitorAdvice(
        Administrator administrator, AccountService accounts, TimeZoneService zones, RestoreHoldRepository hold) {

    @ModelAttribute(name = "signedIn", binding = false)
    @Nullable
    Visitor signedIn(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return visitor;
    }

    @ModelAttribute(name = "administers", binding = false)
    boolean administers(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return visitor != null && administrator.is(visitor);
    }

    @ModelAttribute(name = "warnOfHold", binding = false)
    ILazyContextVariable<Boolean> warnOfHold(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return Lazy.of(() -> visitor != null
                && visitor.account() != null
                && hold.isOn()
                && accounts.referee(visitor).isPresent())::get;
    }

    @ModelAttribute(name = "readersZone", binding = false)
    ILazyContextVariable<@Nullable ZoneId> readersZone(@AuthenticationPrincipal @Nullable Visitor visitor) {
        Lazy<Optional<ZoneId>> zone = Lazy.of(() -> Optional.ofNullable(visitor).flatMap(zones::of));
        return () -> zone.get().orElse(null);
    }
}
