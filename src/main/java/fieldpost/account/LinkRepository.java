package fieldpost.account;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface LinkRepository extends Repository<Link, String> {

    void save(Link link);

    Optional<Link> findByTokenHash(String tokenHash);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Link> findLockedByTokenHash(String tokenHash);

    /** With no pass, counts the links that sign in. */
    int countByAccountAndPassAndIssuedAtAfter(Account account, @Nullable UUID pass, Instant since);

    void deleteByPass(UUID pass);
}
