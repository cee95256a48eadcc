package fieldpost.server.account;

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

    @Modifying
    @NativeQuery("""
            with games as (update game set referee_id = :heir where referee_id = :former),
            seats as (update seat set player_id = :heir where player_id = :former),
            scenarios as (update scenario set owner_id = :heir where owner_id = :former),
            jobs as (update job set owner_id = :heir where owner_id = :former),
            letters as (
                update mail set recipient = (select email from account where id = :heir)
                where recipient = (select email from account where id = :former) and state in ('KEPT', 'WAITING'))
            update api_token set account_id = :heir where account_id = :former""")
    void handOver(UUID former, UUID heir);

    /** A guest has one too, by the address that he was invited at. */
    default Optional<Account> of(Visitor visitor) {
        return visitor.account() == null ? findByEmail(visitor.email()) : findById(visitor.account());
    }
}
