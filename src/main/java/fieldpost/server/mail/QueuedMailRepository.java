package fieldpost.server.mail;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface QueuedMailRepository extends Repository<QueuedMail, UUID> {

    void save(QueuedMail mail);

    List<Delivery> findByTopicOrderByPositionDesc(UUID topic);

    @NativeQuery("""
            select count(*) from mail
            where topic = :topic and not noted and (last_error is not null or unsubscribed)""")
    int countTroubled(UUID topic);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select m from QueuedMail m where m.id in :keys or m.unsubscribeKey in :keys or m.tokenHash in :tokenHashes")
    List<QueuedMail> findLockedByAnyOf(List<UUID> keys, List<String> tokenHashes);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    List<QueuedMail> findLockedByStateAndQueuedAtAfter(Delivery.State state, Instant since);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    List<QueuedMail> findLockedByTopicAndStateIn(UUID topic, List<Delivery.State> states);

    @NativeQuery("""
            select * from mail where pass = :pass and (token_hash = :tokenHash
                or id in (select id from mail where pass = :pass order by position desc limit 20))""")
    List<QueuedMail> findAnsweredAndLatest(UUID pass, String tokenHash);

    boolean existsByTopicAndOccasion(UUID topic, String occasion);

    Optional<QueuedMail> findByUnsubscribeKeyAndTopicNotNull(UUID key);

    boolean existsByTopicAndRecipientAndUnsubscribedTrue(UUID topic, String recipient);

    @Modifying
    @NativeQuery("update mail set unsubscribed = false where topic = :topic and recipient = :recipient")
    void resubscribe(UUID topic, String recipient);

    @Modifying
    @NativeQuery(
            "update mail set noted = true where topic = :topic and (state in ('REFUSED', 'BOUNCED') or unsubscribed)")
    void markNoted(UUID topic);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<QueuedMail> findLockedById(UUID id);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<QueuedMail> findLockedByIdAndTopicAndState(UUID id, UUID topic, Delivery.State state);

    /**
     * The row's lock is the claim: other servers pass over it, and a crash lets go of it at once. Whoever waits for
     * a sign-in link comes first, since a large game's reports take seconds to write.
     */
    @NativeQuery("""
            select * from mail where state = 'WAITING' and due_at <= :now
            order by recipient not in (select recipient from mail where state = 'WAITING' and topic is null),
                due_at, position
            limit 1 for update skip locked""")
    Optional<QueuedMail> claimNextDue(Instant now);

    @Modifying
    @NativeQuery("update mail set due_at = :now where topic = :topic and state = 'WAITING'")
    void makeDue(UUID topic, Instant now);

    @Modifying
    @NativeQuery("delete from mail where pass = :pass and state <> 'SENT'")
    void deleteUnsent(UUID pass);

    @Modifying
    @NativeQuery(
            "delete from mail where topic = :topic and occasion = :occasion and state in ('WAITING', 'KEPT', 'REFUSED')")
    void deleteUnsent(UUID topic, String occasion);
}
