package fieldpost.engine.map;

/** A named part of the map. */
public record Place(String name, Area area) {}
