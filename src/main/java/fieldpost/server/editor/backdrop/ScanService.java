package fieldpost.server.editor.backdrop;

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
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the pictures that scenarios name, and takes them along wherever a scenario goes. */
@Service
@Transactional
public class ScanService {
    private final ScenarioLibraryService library;
    private final GameSetupService games;
    private final BackdropRepository backdrops;
    private final ScanRepository scans;

    ScanService(
            ScenarioLibraryService library,
            GameSetupService games,
            BackdropRepository backdrops,
            ScanRepository scans) {
        this.library = library;
        this.games = games;
        this.backdrops = backdrops;
        this.scans = scans;
    }

    /** Makes it the backdrop. Another picture is not lined up, and players do not see it until the author says so. */
    public StoredScenario lay(ScenarioAccess access, Scan scan) {
        StoredScenario work = library.revise(
                access,
                OptionalInt.empty(),
                "lay a picture under the map",
                file -> Backdrop.naming(file, scan.name(), !scans.has(access, Backdrop.pictureOf(file))));
        scans.keep(access, scan.name(), scan);
        return work;
    }

    /** A scenario's file, with the picture that it names. */
    public ScenarioPackage scenarioPackage(ScenarioAccess access, ScenarioDraft file) {
        String name = Backdrop.pictureOf(file);
        return new ScenarioPackage(file.text(), name, scans.find(access, name));
    }

    public ScenarioAccess add(Visitor visitor, ScenarioPackage scenarioPackage) {
        ScenarioAccess made = library.add(visitor, scenarioPackage.text());
        scenarioPackage.scan().ifPresent(scan -> scans.keep(made, scenarioPackage.picture(), scan));
        return made;
    }

    /** Starts a game, with its own copy of the backdrop if players are to see that. */
    public RefereeAccess play(Visitor visitor, ScenarioAccess access) {
        ScenarioDraft file = library.read(access).draft();
        RefereeAccess desk = games.create(visitor, file.text());
        shown(access, file).ifPresent(picture -> backdrops.lay(desk, picture));
        return desk;
    }

    /** The backdrop as a game's players see it, if they are to. */
    public Optional<BackdropRepository.Picture> shown(ScenarioAccess access, ScenarioDraft file) {
        return Refusal.unlessSound(
                "",
                () -> Backdrop.of(file)
                        .filter(Backdrop::shown)
                        .flatMap(backdrop -> scans.find(access, backdrop.picture())
                                .map(scan -> new BackdropRepository.Picture(
                                        backdrop.straightened(scan).jpeg(), backdrop.opacity()))));
    }
}
