package fieldpost.web.campaign;

import fieldpost.account.Visitor;
import fieldpost.backdrop.Scans;
import fieldpost.engine.Entry;
import fieldpost.game.Backdrops;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.orders.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A referee's own scenarios, as a campaign names them: by title, or by the id in the editor's address. */
final class OwnScenarios {
    private final Visitor referee;
    private final Library library;
    private final Scans scans;
    private final List<Library.Volume> volumes;
    private final Map<String, Authorship> found = new HashMap<>();

    /** Refuses anyone who may not referee. */
    OwnScenarios(Visitor referee, Library library, Scans scans) {
        this.referee = referee;
        this.library = library;
        this.scans = scans;
        this.volumes = library.of(referee);
    }

    Optional<String> text(Entry name) {
        String key = Names.key(name.text());
        List<Library.Volume> matches = volumes.stream()
                .filter(volume -> volume.id().toString().equals(key)
                        || Names.key(volume.title()).equals(key))
                .toList();
        if (matches.size() > 1) {
            throw name.fault(matches.size() + " of your scenarios are called \"" + name.text()
                    + "\". Give the one that you mean another title.");
        }
        matches.forEach(volume -> found.put(name.text(), library.admit(referee, volume.id())));
        return Optional.ofNullable(found.get(name.text()))
                .map(own -> library.read(own).manuscript().text());
    }

    /** Of a scenario whose text has been asked for. */
    Optional<Backdrops.Picture> picture(String name) {
        return Optional.ofNullable(found.get(name))
                .flatMap(own -> scans.shown(own, library.read(own).manuscript()));
    }
}
