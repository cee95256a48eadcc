package fieldpost.server.account;

import java.sql.Timestamp;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Tokens that let a program act with its owner's rights. */
@Repository
public record ApiTokenRepository(JdbcClient sql, AccountRepository accounts, Clock clock) {
    public static final int MOST = 20;
    public static final int LONGEST_NAME = 60;

    /** All that is known of a token once it has been shown. */
    public record Issued(
            UUID id,
            String name,
            OffsetDateTime madeAt,
            @Nullable OffsetDateTime usedAt) {}

    /** Returns the token, which cannot be had again. */
    public String make(Account owner, String name) {
        SecretToken token = SecretToken.random();
        sql.sql("insert into api_token (id, account_id, name, token_hash, made_at) values (?, ?, ?, ?, ?)")
                .params(UUID.randomUUID(), owner.id(), name, token.hash(), Timestamp.from(clock.instant()))
                .update();
        return token.text();
    }

    /** Newest first. */
    public List<Issued> of(Account owner) {
        return sql.sql("select id, name, made_at, used_at from api_token where account_id = ? order by made_at desc")
                .param(owner.id())
                .query(Issued.class)
                .list();
    }

    public void revoke(Account owner, UUID token) {
        sql.sql("delete from api_token where id = ? and account_id = ?")
                .params(token, owner.id())
                .update();
    }

    Optional<Visitor> bearerOf(SecretToken shown) {
        return sql.sql("update api_token set used_at = ? where token_hash = ? returning account_id")
                .params(Timestamp.from(clock.instant()), shown.hash())
                .query(UUID.class)
                .optional()
                .flatMap(accounts::findById)
                .map(Visitor::of);
    }
}
