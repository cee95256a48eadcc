package fieldpost.library;

import static java.util.Objects.requireNonNull;

import fieldpost.account.Visitor;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Games;
import fieldpost.game.Refusal;
import fieldpost.game.trials.Weighings;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps scenarios. To anyone but its author, one does not exist. */
@Service
@Transactional
public class Library {
    private static final int EDITS_KEPT = 200;

    private final Games games;
    private final Weighings weighings;
    private final JdbcClient sql;
    private final Clock clock;

    public record Volume(UUID id, String title, Instant changedAt) {}

    private record Mark(String title, int revision, int stamp) {}

    Library(Games games, Weighings weighings, JdbcClient sql, Clock clock) {
        this.weighings = weighings;
        this.games = games;
        this.sql = sql;
        this.clock = clock;
    }

    public Authorship admit(Visitor visitor, UUID id) {
        return sql.sql("select id from scenario where id = ? and owner_id = ?")
                .param(id)
                .param(visitor.account())
                .query(UUID.class)
                .optional()
                .map(found -> new Authorship(found, requireNonNull(visitor.account())))
                .orElseThrow(Library::notFound);
    }

    /** The latest first. */
    public List<Volume> of(Visitor visitor) {
        return sql.sql("select id, title, changed_at from scenario where owner_id = ? order by changed_at desc, title")
                .param(games.referee(visitor).id())
                .query((row, number) -> new Volume(
                        row.getObject(1, UUID.class),
                        row.getString(2),
                        row.getTimestamp(3).toInstant()))
                .list();
    }

    /** The file need not be sound, only YAML. */
    public Authorship add(Visitor visitor, String text) {
        UUID author = games.referee(visitor).id();
        var made = new Authorship(UUID.randomUUID(), author);
        sql.sql(
                        "insert into scenario (id, owner_id, title, revision, stamp, changed_at) values (?, ?, '', 0, 0, now())")
                .params(made.scenario(), author)
                .update();
        store(made, 1, "", text);
        return made;
    }

    public StoredScenario read(Authorship authorship) {
        // The shared lock keeps an edit from coming between the reads.
        Mark mark = mark(authorship, "for share");
        return new StoredScenario(
                mark.title(),
                mark.stamp(),
                Manuscript.of(revision(authorship, "text", mark.revision())),
                mark.revision() > oldest(authorship) ? revision(authorship, "edit", mark.revision()) : "",
                revision(authorship, "edit", mark.revision() + 1));
    }

    /**
     * Makes one edit, which one undo takes back.
     *
     * @param seen the stamp of the page that asks, if the edit would go astray on a scenario that has changed since
     * @param edit what it does, as in "paint woods"
     */
    public StoredScenario revise(
            Authorship authorship, OptionalInt seen, String edit, UnaryOperator<Manuscript> change) {
        Mark mark = mark(authorship, "for update");
        if (seen.orElse(mark.stamp()) != mark.stamp()) {
            throw new Refusal(
                    Refusal.Kind.REVISED,
                    "The scenario was changed in another window, so this edit was not made. Look again, then repeat it.");
        }
        String before = revision(authorship, "text", mark.revision());
        String after = readably(() -> change.apply(Manuscript.of(before)).text());
        if (!after.equals(before)) {
            store(authorship, mark.revision() + 1, edit, after);
        }
        return read(authorship);
    }

    public StoredScenario undo(Authorship authorship) {
        return turnTo(authorship, mark(authorship, "for update").revision() - 1);
    }

    public StoredScenario redo(Authorship authorship) {
        return turnTo(authorship, mark(authorship, "for update").revision() + 1);
    }

    /** Games that were started from it have their own copy. */
    public void delete(Authorship authorship) {
        weighings.forget(authorship.scope());
        sql.sql("delete from scenario where id = ?")
                .param(authorship.scenario())
                .update();
    }

    private void store(Authorship authorship, int number, String edit, String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > Games.LONGEST_SCENARIO) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "A scenario may be 5 MB long, and this one would be longer.");
        }
        String title = titleOf(text);
        sql.sql("delete from scenario_revision where scenario_id = ? and (number >= ? or number < ?)")
                .params(authorship.scenario(), number, number - EDITS_KEPT)
                .update();
        sql.sql("insert into scenario_revision (scenario_id, number, edit, text) values (?, ?, ?, ?)")
                .params(authorship.scenario(), number, edit.replace("\0", ""), text)
                .update();
        point(authorship, number, title);
    }

    private StoredScenario turnTo(Authorship authorship, int number) {
        String text = revision(authorship, "text", number);
        if (!text.isEmpty()) {
            point(authorship, number, titleOf(text));
        }
        return read(authorship);
    }

    private void point(Authorship authorship, int number, String title) {
        sql.sql("update scenario set revision = ?, title = ?, stamp = stamp + 1, changed_at = ? where id = ?")
                .params(number, title, Timestamp.from(clock.instant()), authorship.scenario())
                .update();
    }

    private Mark mark(Authorship authorship, String lock) {
        return sql.sql("select title, revision, stamp from scenario where id = ? " + lock)
                .param(authorship.scenario())
                .query((row, number) -> new Mark(row.getString(1), row.getInt(2), row.getInt(3)))
                .optional()
                .orElseThrow(Library::notFound);
    }

    private int oldest(Authorship authorship) {
        return sql.sql("select min(number) from scenario_revision where scenario_id = ?")
                .param(authorship.scenario())
                .query(Integer.class)
                .single();
    }

    private String revision(Authorship authorship, String column, int number) {
        return sql.sql("select " + column + " from scenario_revision where scenario_id = ? and number = ?")
                .params(authorship.scenario(), number)
                .query(String.class)
                .optional()
                .orElse("");
    }

    private static String titleOf(String text) {
        return readably(() -> Manuscript.of(text)
                .at(Trail.of("title"))
                .map(title -> title.value().strip())
                .filter(title -> !title.isEmpty())
                .orElse("Untitled battle"));
    }

    private static String readably(Supplier<String> reading) {
        try {
            return reading.get();
        } catch (ScenarioFault fault) {
            throw new Refusal(Refusal.Kind.FAULTY, String.valueOf(fault.getMessage()));
        }
    }

    private static Refusal notFound() {
        return new Refusal(Refusal.Kind.NOT_FOUND, "There is no such scenario, or it is not yours to see.");
    }
}
