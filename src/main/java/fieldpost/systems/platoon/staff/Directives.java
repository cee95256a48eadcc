package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.platoon.rules.orders.Directive;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the overall commander has laid down. It stands until he changes it.
 *
 * @param interdictionShare the most sorties that interdiction may take; null for what direct support leaves
 * @param dedicated by battery, its formation
 * @param missions by formation
 */
public record Directives(
        List<String> artilleryPriority,
        List<String> airPriority,
        @Nullable Integer interdictionShare,
        SortedMap<String, String> dedicated,
        SortedMap<String, Area> sectors,
        SortedMap<String, Mission> missions) {

    /** Stands for a formation, to free a dedicated battery. */
    public static final String NOBODY = "none";

    static final Directives NONE =
            new Directives(List.of(), List.of(), null, new TreeMap<>(), new TreeMap<>(), new TreeMap<>());

    public Directives with(Directive directive) {
        SortedMap<String, String> batteries = new TreeMap<>(dedicated);
        SortedMap<String, Area> areas = new TreeMap<>(sectors);
        if (directive instanceof Directive.Dedicate dedicate) {
            batteries.put(dedicate.battery(), dedicate.formation());
            batteries.remove(dedicate.battery(), NOBODY);
        } else if (directive instanceof Directive.Sector sector) {
            areas.put(sector.formation(), sector.area());
        }
        return new Directives(
                directive instanceof Directive.ArtilleryPriority priority ? priority.formations() : artilleryPriority,
                directive instanceof Directive.AirPriority priority ? priority.formations() : airPriority,
                directive instanceof Directive.InterdictionShare share
                        ? Integer.valueOf(share.sorties())
                        : interdictionShare,
                batteries,
                areas,
                missions);
    }

    public Directives with(MissionOrder order) {
        return new Directives(
                artilleryPriority, airPriority, interdictionShare, dedicated, sectors, order.appliedTo(missions));
    }
}
