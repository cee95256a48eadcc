package fieldpost.web.campaign;

import fieldpost.account.Visitor;
import fieldpost.campaign.Campaign;
import fieldpost.campaign.Chapter;
import fieldpost.campaign.Chronicle;
import fieldpost.game.Admission;
import fieldpost.game.Involvement;
import fieldpost.game.campaigns.Standings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the campaign's page shows, at the desk and in a seat alike. */
@Component
public final class Scoreboard {
    private final Admission admission;

    /**
     * A battle of the row.
     *
     * @param chapter null until it has begun
     * @param path the reader's way into its game; null if he has none
     */
    public record Line(
            int number,
            Campaign.Fixture fixture,
            @Nullable Chapter chapter,
            @Nullable String path) {}

    Scoreboard(Admission admission) {
        this.admission = admission;
    }

    public Map<String, Object> of(Visitor visitor, Standings.View view) {
        Chronicle chronicle = view.chronicle();
        Map<UUID, String> paths = new HashMap<>();
        for (Involvement game : admission.gamesOf(visitor)) {
            UUID id = game.progress().game();
            paths.put(
                    id,
                    game.referees()
                            ? "/games/" + id + "/desk"
                            : game.seats().get(0).path());
        }
        List<Line> lines = IntStream.rangeClosed(
                        1, chronicle.campaign().fixtures().size())
                .mapToObj(number -> new Line(
                        number,
                        chronicle.campaign().fixture(number),
                        number > chronicle.battle()
                                ? null
                                : chronicle.chapters().get(number - 1),
                        paths.get(view.games().get(number))))
                .toList();
        return Map.of(
                "known",
                view,
                "chronicle",
                chronicle,
                "campaign",
                chronicle.campaign(),
                "lines",
                lines,
                "latest",
                lines.get(chronicle.battle() - 1));
    }
}
