package fieldpost.server.game.solo;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** How many solo games one account may have running. With 0, nobody can begin one. */
@ConfigurationProperties("fieldpost.solo")
public record SoloProperties(@DefaultValue("3") int games) {

    public SoloProperties {
        if (games < 0) {
            throw new IllegalArgumentException("FIELDPOST_SOLO_GAMES must be 0 or more, not " + games + ".");
        }
    }

    public boolean isOffered() {
        return games > 0;
    }
}
