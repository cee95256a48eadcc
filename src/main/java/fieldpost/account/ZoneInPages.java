package fieldpost.account;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.thymeleaf.context.LazyContextVariable;

/** Gives every page its reader's time zone, or null. It is looked up only if a page is drawn. */
@ControllerAdvice
final class ZoneInPages {
    private final Zones zones;

    ZoneInPages(Zones zones) {
        this.zones = zones;
    }

    @ModelAttribute(name = "readersZone", binding = false)
    LazyContextVariable<@Nullable ZoneId> readersZone(@AuthenticationPrincipal @Nullable Visitor visitor) {
        return new LazyContextVariable<>() {
            @Override
            protected @Nullable ZoneId loadValue() {
                return visitor == null ? null : zones.of(visitor).orElse(null);
            }
        };
    }
}
