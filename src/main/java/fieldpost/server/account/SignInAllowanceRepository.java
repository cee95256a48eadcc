package fieldpost.server.account;

import java.sql.Timestamp;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Counted in the database, so that the limit holds across restarts and servers. */
@Repository
record SignInAllowanceRepository(JdbcClient sql) {

    /** Counts one more request, and gives the number of them in the network's present {@link SignInLinkService#WINDOW}. */
    int count(String network, Instant now) {
        sql.sql("delete from sign_in_allowance where since <= ?")
                .param(Timestamp.from(now.minus(SignInLinkService.WINDOW)))
                .update();
        return sql.sql("""
                insert into sign_in_allowance as known values (?, ?, 1)
                on conflict (network) do update set asked = known.asked + 1 returning asked""")
                .params(network, Timestamp.from(now))
                .query(Integer.class)
                .single();
    }
}
