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
        int illum,
        int guns,
        boolean mortars) {
    public int missions(Shell shell) {
        return switch (shell) {
            case HIGH_EXPLOSIVE -> highExplosive;
            case SMOKE -> smoke;
            case ILLUM -> illum;
        };
    }

    public Battery afterFiring(Shell shell) {
        return new Battery(
                id,
                battalion,
                calibre,
                observer,
                highExplosive - (shell == Shell.HIGH_EXPLOSIVE ? 1 : 0),
                smoke - (shell == Shell.SMOKE ? 1 : 0),
                illum - (shell == Shell.ILLUM ? 1 : 0),
                guns,
                mortars);
    }

    public Battery observedBy(String unit) {
        return new Battery(id, battalion, calibre, unit, highExplosive, smoke, illum, guns, mortars);
    }
}
