package fieldpost.server.editor.library;

import java.time.Instant;
import java.util.UUID;

/** A scenario as its author's library lists it. */
public record ScenarioListing(UUID id, String title, Instant changedAt) {}
