package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Order;
import java.util.List;

/** A call for aircraft to watch an area in the coming turn. The targets are kinds, as they were written. */
public record Interdict(int sorties, Area area, List<String> targets) implements Order {}
