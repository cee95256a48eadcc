package fieldpost.account;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

interface AccountRepository extends Repository<Account, UUID> {

    Optional<Account> findById(UUID id);

    Optional<Account> findByEmail(String email);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Account> findLockedByEmail(String email);

    /** Two referees may invite the same newcomer at the same moment. */
    @Modifying
    @NativeQuery("insert into account (id, email) values (gen_random_uuid(), :email) on conflict do nothing")
    void insertIfNew(String email);

    List<Account> findByMayRefereeTrueOrderByEmail();
}
