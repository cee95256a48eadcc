package fieldpost.server.account;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Removes an account, and its address from wherever Fieldpost itself wrote it. What people typed is left as it is. */
@Repository
public class AccountErasureRepository {
    private static final String NOBODY = "a deleted account";

    /** The columns in which an address may stand, by table. */
    private static final Map<String, List<String>> MENTIONS = new TreeMap<>(Map.ofEntries(
            Map.entry("orders", List.of("author")),
            Map.entry("journal_entry", List.of("text")),
            Map.entry("notice", List.of("text")),
            Map.entry("mail_passed_over", List.of("sender", "subject", "reason")),
            Map.entry("mail", List.of("subject", "plain", "html", "last_error"))));

    private final JdbcClient sql;

    AccountErasureRepository(JdbcClient sql) {
        this.sql = sql;
    }

    /** The account must hold no seat and referee no game by now. Its links and tokens go with its row. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void erase(Account account) {
        sql.sql("delete from account where id = ?").param(account.id()).update();
        sql.sql("delete from spring_session where principal_name in (?, ?)")
                .params(Visitor.of(account).getName(), Visitor.guestName(account.email()))
                .update();
        sql.sql("delete from mail where recipient = ?").param(account.email()).update();
        String address = wholeAddress(account.email());
        MENTIONS.forEach((table, columns) -> columns.forEach(column -> sql.sql(
                        "update %s set %s = regexp_replace(%2$s, ?, ?, 'gi') where %2$s ~* ?".formatted(table, column))
                .params(address, NOBODY, address)
                .update()));
    }

    /** Of a game that is deleted. */
    public void eraseMailAndLinks(UUID game) {
        sql.sql("delete from mail where topic = ?").param(game).update();
        sql.sql("delete from link where topic = ?").param(game).update();
    }

    /** Finds ann@example.org at the end of a sentence, but not in joann@example.org or ann@example.org.uk. */
    private static String wholeAddress(String email) {
        return "(?<![\\w.+'-])" + email.replaceAll("\\W", "\\\\$0") + "(?![\\w-]|\\.\\w)";
    }
}
