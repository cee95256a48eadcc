package fieldpost.server.campaign;

import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.GameListing;
import fieldpost.server.game.access.GameAccessService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the campaign's page shows, at the desk and in a seat alike. */
@Component
public record StandingsView(GameAccessService gameAccess) {

    /**
     * A battle of the row.
     *
     * @param chapter null until it has begun
     * @param path the reader's way into its game; null if he has none
     */
    public record Line(
            int number,
            Campaign.Fixture fixture,
            @Nullable CampaignBattle chapter,
            @Nullable String path) {}

    public Map<String, Object> of(Visitor visitor, StandingsService.View view) {
        CampaignHistory chronicle = view.chronicle();
        Map<UUID, String> paths = new HashMap<>();
        for (GameListing game : gameAccess.gamesOf(visitor)) {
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
