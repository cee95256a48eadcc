package fieldpost.engine.view;

import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * Who would get what support, if the turn ran now.
 *
 * @param turn the next in which any is shared out
 * @param spare what would be left over, in words; empty if the side has no support
 */
public record SupportForecast(int turn, List<Share> shares, Words spare) {

    public static final SupportForecast NONE = new SupportForecast(0, List.of(), Words.NONE);

    public enum Outlook {
        GRANTED,
        IN_PART,
        REFUSED,
        LATER
    }

    /**
     * One request.
     *
     * @param asker the name of the seat's formation
     */
    public record Share(String seat, String asker, Words what, Outlook outlook, Words reason) {}
}
