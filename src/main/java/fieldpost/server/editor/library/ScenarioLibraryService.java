package fieldpost.server.editor.library;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.balance.BalanceService;
import fieldpost.server.game.setup.GameSetupService;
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
public class ScenarioLibraryService {
    private static final int EDITS_KEPT = 200;

    private final GameSetupService games;
    private final BalanceService balances;
    private final JdbcClient sql;
    private final Clock clock;

    public record Volume(UUID id, String title, Instant changedAt) {}

    private record Mark(String title, int revision, int stamp) {}

    ScenarioLibraryService(GameSetupService games, BalanceService balances, JdbcClient sql, Clock clock) {
        this.balances = balances;
        this.games = games;
        this.sql = sql;
        this.clock = clock;
    }

    public ScenarioAccess admit(Visitor visitor, UUID id) {
        return sql.sql("select id from scenario where id = ? and owner_id = ?")
                .param(id)
                .param(visitor.account())
                .query(UUID.class)
                .optional()
                .map(found -> new ScenarioAccess(found, requireNonNull(visitor.account())))
                .orElseThrow(ScenarioLibraryService::notFound);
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
    public ScenarioAccess add(Visitor visitor, String text) {
        UUID author = games.referee(visitor).id();
        var made = new ScenarioAccess(UUID.randomUUID(), author);
        sql.sql(
                        "insert into scenario (id, owner_id, title, revision, stamp, changed_at) values (?, ?, '', 0, 0, now())")
                .params(made.scenario(), author)
                .update();
        store(made, 1, "", text);
        return made;
    }

    public StoredScenario read(ScenarioAccess scenarioAccess) {
        // The shared lock keeps an edit from coming between the reads.
        Mark mark = mark(scenarioAccess, "for share");
        return new StoredScenario(
                mark.title(),
                mark.stamp(),
                ScenarioDraft.of(revision(scenarioAccess, "text", mark.revision())),
                mark.revision() > oldest(scenarioAccess) ? revision(scenarioAccess, "edit", mark.revision()) : "",
                revision(scenarioAccess, "edit", mark.revision() + 1));
    }

    /**
     * Makes one edit, which one undo takes back.
     *
     * @param seen the stamp of the page that asks, if the edit would go astray on a scenario that has changed since
     * @param edit what it does, as in "paint woods"
     */
    public StoredScenario revise(
            ScenarioAccess scenarioAccess, OptionalInt seen, String edit, UnaryOperator<ScenarioDraft> change) {
        Mark mark = mark(scenarioAccess, "for update");
        if (seen.orElse(mark.stamp()) != mark.stamp()) {
            throw new Refusal(
                    Refusal.Kind.REVISED,
                    "The scenario was changed in another window, so this edit was not made. Look again, then repeat it.");
        }
        String before = revision(scenarioAccess, "text", mark.revision());
        String after = readably(() -> change.apply(ScenarioDraft.of(before)).text());
        if (!after.equals(before)) {
            store(scenarioAccess, mark.revision() + 1, edit, after);
        }
        return read(scenarioAccess);
    }

    public StoredScenario undo(ScenarioAccess scenarioAccess) {
        return turnTo(scenarioAccess, mark(scenarioAccess, "for update").revision() - 1);
    }

    public StoredScenario redo(ScenarioAccess scenarioAccess) {
        return turnTo(scenarioAccess, mark(scenarioAccess, "for update").revision() + 1);
    }

    /** Games that were started from it have their own copy. */
    public void delete(ScenarioAccess scenarioAccess) {
        balances.forget(scenarioAccess.scope());
        sql.sql("delete from scenario where id = ?")
                .param(scenarioAccess.scenario())
                .update();
    }

    private void store(ScenarioAccess scenarioAccess, int number, String edit, String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > GameSetupService.LONGEST_SCENARIO) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "A scenario may be 5 MB long, and this one would be longer.");
        }
        String title = titleOf(text);
        sql.sql("delete from scenario_revision where scenario_id = ? and (number >= ? or number < ?)")
                .params(scenarioAccess.scenario(), number, number - EDITS_KEPT)
                .update();
        sql.sql("insert into scenario_revision (scenario_id, number, edit, text) values (?, ?, ?, ?)")
                .params(scenarioAccess.scenario(), number, edit.replace("\0", ""), text)
                .update();
        point(scenarioAccess, number, title);
    }

    private StoredScenario turnTo(ScenarioAccess scenarioAccess, int number) {
        String text = revision(scenarioAccess, "text", number);
        if (!text.isEmpty()) {
            point(scenarioAccess, number, titleOf(text));
        }
        return read(scenarioAccess);
    }

    private void point(ScenarioAccess scenarioAccess, int number, String title) {
        sql.sql("update scenario set revision = ?, title = ?, stamp = stamp + 1, changed_at = ? where id = ?")
                .params(number, title, Timestamp.from(clock.instant()), scenarioAccess.scenario())
                .update();
    }

    private Mark mark(ScenarioAccess scenarioAccess, String lock) {
        return sql.sql("select title, revision, stamp from scenario where id = ? " + lock)
                .param(scenarioAccess.scenario())
                .query((row, number) -> new Mark(row.getString(1), row.getInt(2), row.getInt(3)))
                .optional()
                .orElseThrow(ScenarioLibraryService::notFound);
    }

    private int oldest(ScenarioAccess scenarioAccess) {
        return sql.sql("select min(number) from scenario_revision where scenario_id = ?")
                .param(scenarioAccess.scenario())
                .query(Integer.class)
                .single();
    }

    private String revision(ScenarioAccess scenarioAccess, String column, int number) {
        return sql.sql("select " + column + " from scenario_revision where scenario_id = ? and number = ?")
                .params(scenarioAccess.scenario(), number)
                .query(String.class)
                .optional()
                .orElse("");
    }

    private static String titleOf(String text) {
        return readably(() -> ScenarioDraft.of(text)
                .at(YamlPath.of("title"))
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
