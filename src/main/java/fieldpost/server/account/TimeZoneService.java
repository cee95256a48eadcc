package fieldpost.server.account;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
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
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);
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

    public static Words complaint(String typed) {
        return say("time-zone.unknown", typed);
    }

    /** Such as "Saturday 18 May, 20:00 Berlin time". */
    public static String spell(Instant moment, ZoneId zone) {
        return inWords(moment, zone).toString();
    }

    /** The same, for a reader of any language. */
    public static Words inWords(Instant moment, ZoneId zone) {
        ZonedDateTime local = moment.atZone(zone);
        return say(
                "date.moment",
                local.getDayOfWeek().name(),
                local.getDayOfMonth(),
                local.getMonth().name(),
                TIME.format(local),
                name(zone));
    }

    /** A city says more than an abbreviation, of which several zones share one. */
    public static Words name(ZoneId zone) {
        String id = zone.getId();
        return IN_A_REGION.test(id)
                ? say("date.zone", id.substring(id.lastIndexOf('/') + 1).replace('_', ' '))
                : Words.verbatim(id);
    }

    public Optional<ZoneId> of(Visitor visitor) {
        return accounts.of(visitor).flatMap(Account::zone);
    }

    void choose(Visitor visitor, ZoneId zone) {
        accounts.of(visitor).ifPresent(account -> account.moveTo(zone));
    }

    /** What a browser says never overrules a zone that is known. */
    void suggest(Visitor visitor, ZoneId zone) {
        accounts.of(visitor).filter(account -> account.zone().isEmpty()).ifPresent(account -> account.moveTo(zone));
    }
}
