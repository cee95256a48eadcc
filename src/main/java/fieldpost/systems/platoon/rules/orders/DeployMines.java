package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Order;

/** Where some of a side's mines lie at the start, one field in each hex. */
public record DeployMines(Area hexes) implements Order {}
