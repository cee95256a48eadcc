package fieldpost.server.jobs;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Whose job it is. It goes when its game or its owner does.
 *
 * @param key known only to code that has checked the asker's right
 */
public record JobScope(
        String key, @Nullable UUID game, @Nullable UUID owner) {}
