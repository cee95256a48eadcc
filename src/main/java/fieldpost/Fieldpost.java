package fieldpost;

import fieldpost.engine.RuleSystems;
import java.util.List;

/** The application's root, and the only place that lists the rule systems. */
public final class Fieldpost {
    public static final RuleSystems SYSTEMS = new RuleSystems(List.of());

    private Fieldpost() {}

    public static void main(String[] args) {
        Server.serve(args);
    }
}
