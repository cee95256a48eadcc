package fieldpost.systems.platoon.rules;

/**
 * Guns off the map, with the missions for which they still have ammunition.
 *
 * @param observer the id of its observer unit; empty if it has none
 */
public record Battery(
        String id,
        String battalion,
        int calibre,
        String observer,
        int highExplosive,
        int smoke,
        int guns,
        boolean mortars) {
    public int missions(boolean ofSmoke) {
        return ofSmoke ? smoke : highExplosive;
    }

    public Battery afterFiring(boolean ofSmoke) {
        return new Battery(
                id,
                battalion,
                calibre,
                observer,
                ofSmoke ? highExplosive : highExplosive - 1,
                ofSmoke ? smoke - 1 : smoke,
                guns,
                mortars);
    }

    public Battery observedBy(String unit) {
        return new Battery(id, battalion, calibre, unit, highExplosive, smoke, guns, mortars);
    }
}
