package fieldpost.server.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a page has between two {@code <!--settled-->}, which is the same at every visit. The first visit that is packed leaves
 * it here, and later ones need not make it.
 */
public final class SettledPart {
    /** A request has it while its answer is held back for packing. */
    static final String PACKING = SettledPart.class.getName() + ".packing";

    static final String OFFERED = SettledPart.class.getName();

    @SuppressWarnings("ArrayRecordComponent")
    record Kept(byte[] plain, byte[] packed) {}

    private volatile @Nullable Kept kept;

    /** Whether the answer to this request may leave the place between its marks empty. */
    public boolean offerTo(HttpServletRequest request) {
        request.setAttribute(OFFERED, this);
        return kept != null && request.getAttribute(PACKING) != null;
    }

    Kept orFirst(Supplier<Kept> first) {
        Kept known = kept;
        if (known == null) {
            known = first.get();
            kept = known;
        }
        return known;
    }
}
