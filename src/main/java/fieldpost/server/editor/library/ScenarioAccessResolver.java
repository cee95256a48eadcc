package fieldpost.server.editor.library;

import fieldpost.server.account.AccessResolver;
import fieldpost.server.account.Visitor;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Admits a scenario's owner to the routes that name it as {@code {scenario}}. */
@Component
final class ScenarioAccessResolver extends AccessResolver {
    private final ScenarioLibraryService library;

    ScenarioAccessResolver(ScenarioLibraryService library) {
        super(Set.of(ScenarioAccess.class));
        this.library = library;
    }

    @Override
    protected Object admit(Class<?> proof, Visitor visitor, Map<?, ?> path) {
        return library.admit(visitor, idOf(path.get("scenario")));
    }
}
