package fieldpost.server.editor.backdrop;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.setup.GameSetupService;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the pictures that scenarios name, and takes them along wherever a scenario goes. */
@Service
@Transactional
public class ScanService {
    /** So many changes of picture can be undone. */
    private static final int KEPT = 5;

    private final ScenarioLibraryService library;
    private final GameSetupService games;
    private final BackdropRepository backdrops;
    private final JdbcClient sql;

    ScanService(ScenarioLibraryService library, GameSetupService games, BackdropRepository backdrops, JdbcClient sql) {
        this.library = library;
        this.games = games;
        this.backdrops = backdrops;
        this.sql = sql;
    }

    /** Makes it the backdrop. Another picture is not lined up, and players do not see it until the author says so. */
    public StoredScenario lay(ScenarioAccess scenarioAccess, Scan scan) {
        StoredScenario work = library.revise(
                scenarioAccess,
                OptionalInt.empty(),
                "lay a picture under the map",
                file -> Backdrop.naming(file, scan.name(), !has(scenarioAccess, Backdrop.pictureOf(file))));
        keep(scenarioAccess, scan.name(), scan);
        return work;
    }

    public Optional<Scan> find(ScenarioAccess scenarioAccess, String name) {
        return sql.sql("select jpeg from scenario_scan where scenario_id = ? and name = ?")
                .params(scenarioAccess.scenario(), name.replace("\0", ""))
                .query((row, number) -> new Scan(row.getBytes(1)))
                .optional();
    }

    public boolean has(ScenarioAccess scenarioAccess, String name) {
        return sql.sql("select exists (select from scenario_scan where scenario_id = ? and name = ?)")
                .params(scenarioAccess.scenario(), name.replace("\0", ""))
                .query(Boolean.class)
                .single();
    }

    /** A scenario's file, with the picture that it names. */
    public ScenarioPackage scenarioPackage(ScenarioAccess scenarioAccess, ScenarioDraft file) {
        String name = Backdrop.pictureOf(file);
        return new ScenarioPackage(file.text(), name, find(scenarioAccess, name));
    }

    public ScenarioAccess add(Visitor visitor, ScenarioPackage scenarioPackage) {
        ScenarioAccess made = library.add(visitor, scenarioPackage.text());
        scenarioPackage.scan().ifPresent(scan -> keep(made, scenarioPackage.picture(), scan));
        return made;
    }

    /** Starts a game, with its own copy of the backdrop if players are to see that. */
    public RefereeAccess play(Visitor visitor, ScenarioAccess scenarioAccess) {
        ScenarioDraft file = library.read(scenarioAccess).manuscript();
        RefereeAccess desk = games.create(visitor, file.text());
        shown(scenarioAccess, file).ifPresent(picture -> backdrops.lay(desk, picture));
        return desk;
    }

    /** The backdrop as a game's players see it, if they are to. */
    public Optional<BackdropRepository.Picture> shown(ScenarioAccess scenarioAccess, ScenarioDraft file) {
        try {
            return Backdrop.of(file)
                    .filter(Backdrop::shown)
                    .flatMap(backdrop -> find(scenarioAccess, backdrop.picture())
                            .map(scan -> new BackdropRepository.Picture(
                                    backdrop.straightened(scan).jpeg(), backdrop.opacity())));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(String.valueOf(fault.getMessage()));
        }
    }

    private void keep(ScenarioAccess scenarioAccess, String name, Scan scan) {
        UUID id = scenarioAccess.scenario();
        sql.sql("""
                delete from scenario_scan where scenario_id = ? and (name = ? or id not in
                    (select id from scenario_scan where scenario_id = ? order by id desc limit ?))
                """).params(id, name, id, KEPT).update();
        sql.sql("insert into scenario_scan (scenario_id, name, jpeg) values (?, ?, ?)")
                .params(id, name, scan.jpeg())
                .update();
    }
}
