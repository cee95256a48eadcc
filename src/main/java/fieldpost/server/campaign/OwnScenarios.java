package fieldpost.server.campaign;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.ScenarioListing;
import fieldpost.server.game.BackdropRepository;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A referee's own scenarios, as a campaign names them: by title, or by the id in the editor's address. */
final class OwnScenarios {
    private final Visitor referee;
    private final ScenarioLibraryService library;
    private final ScanService scans;
    private final List<ScenarioListing> listings;
    private final Map<String, ScenarioAccess> found = new HashMap<>();

    /** Refuses anyone who may not referee. */
    OwnScenarios(Visitor referee, ScenarioLibraryService library, ScanService scans) {
        this.referee = referee;
        this.library = library;
        this.scans = scans;
        this.listings = library.of(referee);
    }

    Optional<String> text(ScenarioEntry name) {
        String key = Names.key(name.text());
        List<ScenarioListing> matches = listings.stream()
                .filter(listing -> listing.id().toString().equals(key)
                        || Names.key(listing.title()).equals(key))
                .toList();
        if (matches.size() > 1) {
            throw name.fault(matches.size() + " of your scenarios are called \"" + name.text()
                    + "\". Give the one that you mean another title.");
        }
        matches.forEach(listing -> found.put(name.text(), library.admit(referee, listing.id())));
        return Optional.ofNullable(found.get(name.text()))
                .map(own -> library.read(own).draft().text());
    }

    /** Of a scenario whose text has been asked for. */
    Optional<BackdropRepository.Picture> picture(String name) {
        return Optional.ofNullable(found.get(name))
                .flatMap(own -> scans.shown(own, library.read(own).draft()));
    }
}
