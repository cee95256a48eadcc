package fieldpost.engine.scenario;

import fieldpost.engine.map.Place;

/** A place that scores. Both sides know it, and what it is worth. */
public record Objective(Place place, int points) {}
