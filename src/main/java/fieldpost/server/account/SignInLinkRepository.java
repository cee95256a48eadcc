package fieldpost.server.account;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface SignInLinkRepository extends Repository<SignInLink, String> {

    void save(SignInLink link);

    Optional<SignInLink> findByTokenHash(String tokenHash);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<SignInLink> findLockedByTokenHash(String tokenHash);

    /** With no pass, counts the links that sign in. */
    int countByAccountAndPassAndIssuedAtAfter(Account account, @Nullable UUID pass, Instant since);

    void deleteByPass(UUID pass);
}
