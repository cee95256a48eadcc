package fieldpost.backdrop;

import fieldpost.account.Visitor;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.game.Backdrops;
import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the pictures that scenarios name, and takes them along wherever a scenario goes. */
@Service
@Transactional
public class Scans {
    /** So many changes of picture can be undone. */
    private static final int KEPT = 5;

    private final Library library;
    private final Games games;
    private final Backdrops backdrops;
    private final JdbcClient sql;

    Scans(Library library, Games games, Backdrops backdrops, JdbcClient sql) {
        this.library = library;
        this.games = games;
        this.backdrops = backdrops;
        this.sql = sql;
    }

    /** Makes it the backdrop. Another picture is not lined up, and players do not see it until the author says so. */
    public StoredScenario lay(Authorship authorship, Scan scan) {
        StoredScenario work = library.revise(
                authorship,
                OptionalInt.empty(),
                "lay a picture under the map",
                file -> Backdrop.naming(file, scan.name(), !has(authorship, Backdrop.pictureOf(file))));
        keep(authorship, scan.name(), scan);
        return work;
    }

    public Optional<Scan> find(Authorship authorship, String name) {
        return sql.sql("select jpeg from scenario_scan where scenario_id = ? and name = ?")
                .params(authorship.scenario(), name.replace("\0", ""))
                .query((row, number) -> new Scan(row.getBytes(1)))
                .optional();
    }

    public boolean has(Authorship authorship, String name) {
        return sql.sql("select exists (select from scenario_scan where scenario_id = ? and name = ?)")
                .params(authorship.scenario(), name.replace("\0", ""))
                .query(Boolean.class)
                .single();
    }

    /** A scenario's file, with the picture that it names. */
    public Parcel parcel(Authorship authorship, Manuscript file) {
        String name = Backdrop.pictureOf(file);
        return new Parcel(file.text(), name, find(authorship, name));
    }

    public Authorship add(Visitor visitor, Parcel parcel) {
        Authorship made = library.add(visitor, parcel.text());
        parcel.scan().ifPresent(scan -> keep(made, parcel.picture(), scan));
        return made;
    }

    /** Starts a game, with its own copy of the backdrop if players are to see that. */
    public Desk play(Visitor visitor, Authorship authorship) {
        Manuscript file = library.read(authorship).manuscript();
        Desk desk = games.create(visitor, file.text());
        shown(authorship, file).ifPresent(picture -> backdrops.lay(desk, picture));
        return desk;
    }

    /** The backdrop as a game's players see it, if they are to. */
    public Optional<Backdrops.Picture> shown(Authorship authorship, Manuscript file) {
        try {
            return Backdrop.of(file)
                    .filter(Backdrop::shown)
                    .flatMap(backdrop -> find(authorship, backdrop.picture())
                            .map(scan -> new Backdrops.Picture(
                                    backdrop.straightened(scan).jpeg(), backdrop.opacity())));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(String.valueOf(fault.getMessage()));
        }
    }

    private void keep(Authorship authorship, String name, Scan scan) {
        UUID id = authorship.scenario();
        sql.sql("""
                delete from scenario_scan where scenario_id = ? and (name = ? or id not in
                    (select id from scenario_scan where scenario_id = ? order by id desc limit ?))
                """).params(id, name, id, KEPT).update();
        sql.sql("insert into scenario_scan (scenario_id, name, jpeg) values (?, ?, ?)")
                .params(id, name, scan.jpeg())
                .update();
    }
}
