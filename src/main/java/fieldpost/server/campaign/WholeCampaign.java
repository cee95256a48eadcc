package fieldpost.server.campaign;

import fieldpost.engine.dice.Seed;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.BackdropRepository;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * All that is stored of a campaign, with its secrets. The maps go by the numbers of the battles.
 *
 * @param pictures the backdrops of battles to come; one that has begun has given its own to its game
 * @param games one that was deleted is missing
 * @param reserve by side, the addresses of players who wait for a seat
 */
public record WholeCampaign(
        CampaignHistory chronicle,
        Seed seed,
        List<String> scenarios,
        Map<Integer, BackdropRepository.Picture> pictures,
        Map<Integer, UUID> games,
        Map<String, List<String>> reserve) {}
