package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Order;
import java.util.List;

/** What only the overall commander may say. */
public sealed interface Directive extends Order {
    record ArtilleryPriority(List<String> formations) implements Directive {}

    record AirPriority(List<String> formations) implements Directive {}

    record InterdictionShare(int sorties) implements Directive {}

    record Dedicate(String battery, String formation) implements Directive {}

    record Sector(String formation, Area area) implements Directive {}

    record Attach(List<String> who, String formation) implements Directive {}
}
