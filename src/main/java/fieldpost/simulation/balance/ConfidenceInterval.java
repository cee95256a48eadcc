package fieldpost.simulation.balance;

import java.util.Locale;

/** A share, or a difference of shares, with its 95% confidence interval. All are rounded to four places. */
public record ConfidenceInterval(double value, double low, double high) {
    private static final double Z = 1.959964;

    /** Wilson's score interval, which holds up with few games and at 0 or 100%. */
    public static ConfidenceInterval ofShare(int hits, int games) {
        double centre = (hits + Z * Z / 2) / (games + Z * Z);
        double margin = Z * Math.sqrt((double) hits * (games - hits) / games + Z * Z / 4) / (games + Z * Z);
        return rounded((double) hits / games, centre - margin, centre + margin);
    }

    /**
     * Bonett and Price's interval for a paired difference. Only pairs that end differently count for or against, and
     * one is added to each kind.
     */
    public static ConfidenceInterval ofPairs(int gained, int lost, int pairs) {
        double size = pairs + 2.0;
        double centre = (gained - lost) / size;
        double margin = Z * Math.sqrt(((gained + lost + 2) / size - centre * centre) / size);
        return rounded((double) (gained - lost) / pairs, Math.max(-1, centre - margin), Math.min(1, centre + margin));
    }

    private static ConfidenceInterval rounded(double value, double low, double high) {
        return new ConfidenceInterval(
                Math.round(value * 1e4) / 1e4, Math.round(low * 1e4) / 1e4, Math.round(high * 1e4) / 1e4);
    }

    public boolean excludesZero() {
        return low > 0 || high < 0;
    }

    public String asShare() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * value, 100 * low, 100 * high);
    }

    public String asDifference() {
        return String.format(Locale.ROOT, "%+.1f points (%+.1f to %+.1f)", 100 * value, 100 * low, 100 * high);
    }
}
