package fieldpost.server.account;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.AuthenticatedPrincipal;
import org.springframework.security.core.Authentication;

/**
 * Whoever is making a request, and what he has shown.
 *
 * @param account absent if he has only followed invitations
 * @param email his account's address, or else the one that his last invitation was sent to
 * @param passes one for each invitation followed; whoever issued a pass decides what it opens, and for how long
 */
public record Visitor(@Nullable UUID account, String email, Set<UUID> passes)
        implements AuthenticatedPrincipal, Serializable {

    static final Visitor STRANGER = new Visitor(null, "", Set.of());

    public Visitor {
        passes = Set.copyOf(passes);
    }

    public static Visitor of(Account account) {
        return STRANGER.signedInAs(account);
    }

    public boolean is(Account other) {
        return other.id().equals(account);
    }

    public boolean holds(UUID pass) {
        return passes.contains(pass);
    }

    /** Passes are kept, unless they were gathered under another person's account. */
    Visitor signedInAs(Account owner) {
        return new Visitor(owner.id(), owner.email(), account == null || is(owner) ? passes : Set.of());
    }

    Visitor withPass(UUID pass, Account invited) {
        Set<UUID> more = new HashSet<>(passes);
        more.add(pass);
        return new Visitor(account, account == null ? invited.email() : email, more);
    }

    Authentication authentication() {
        return UsernamePasswordAuthenticationToken.authenticated(this, null, List.of());
    }

    @Override
    public String getName() {
        return account == null ? guestName(email) : account.toString();
    }

    /** By this name the sessions of an account's invitations are found when it is deleted. */
    static String guestName(String email) {
        return "guest " + UUID.nameUUIDFromBytes(email.getBytes(StandardCharsets.UTF_8));
    }
}
