package fieldpost.server.account;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** People's time zones. A guest has his own too, since his mail needs it as much as anyone's. */
@Service
@Transactional
public class TimeZoneService {
    private static final DateTimeFormatter DAY_AND_TIME =
            DateTimeFormatter.ofPattern("EEEE d MMMM, HH:mm", Locale.ENGLISH);
    private static final Predicate<String> IN_A_REGION = Pattern.compile(
                    "(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*")
            .asMatchPredicate();

    /** Those that a menu offers. */
    public static final List<String> NAMES = Stream.concat(
                    Stream.of("UTC"),
                    ZoneId.getAvailableZoneIds().stream().filter(IN_A_REGION).sorted())
            .toList();

    private final AccountRepository accounts;

    TimeZoneService(AccountRepository accounts) {
        this.accounts = accounts;
    }

    /** Only a named zone will do: a bare offset would not follow the clock changes. */
    public static Optional<ZoneId> parse(String typed) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(typed.strip()::equalsIgnoreCase)
                .findFirst()
                .map(ZoneId::of);
    }

    public static String complaint(String typed) {
        return "“" + typed + "” is no time zone. Name one such as Europe/Berlin or America/New_York.";
    }

    /** Such as "Saturday 18 May, 20:00 Berlin time". */
    public static String spell(Instant moment, ZoneId zone) {
        return DAY_AND_TIME.format(moment.atZone(zone)) + " " + name(zone);
    }

    /** A city says more than an abbreviation, of which several zones share one. */
    public static String name(ZoneId zone) {
        String id = zone.getId();
        return IN_A_REGION.test(id) ? id.substring(id.lastIndexOf('/') + 1).replace('_', ' ') + " time" : id;
    }

    public Optional<ZoneId> of(Visitor visitor) {
        return account(visitor).flatMap(Account::zone);
    }

    void choose(Visitor visitor, ZoneId zone) {
        account(visitor).ifPresent(account -> account.moveTo(zone));
    }

    /** What a browser says never overrules a zone that is known. */
    void suggest(Visitor visitor, ZoneId zone) {
        account(visitor).filter(account -> account.zone().isEmpty()).ifPresent(account -> account.moveTo(zone));
    }

    private Optional<Account> account(Visitor visitor) {
        return visitor.account() == null ? accounts.findByEmail(visitor.email()) : accounts.findById(visitor.account());
    }
}
