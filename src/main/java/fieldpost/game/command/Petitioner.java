package fieldpost.game.command;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.account.Site;
import fieldpost.engine.Seat;
import fieldpost.fog.Petition;
import fieldpost.game.Chair;
import fieldpost.game.post.Dispatches;
import fieldpost.game.store.Game;
import fieldpost.game.store.Tenure;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Tells a neighbour what new orders ask of him, and what they take back, since he may have sent his own and have no
 * cause to look again.
 */
@Component
record Petitioner(Dispatches dispatches, Outbox outbox, Stationery stationery, Site site) {

    /** @param standing what was asked before these orders; not worked out for a seat that has no neighbours */
    void tell(Game game, Seat sender, List<Petition> after, Supplier<List<Petition>> standing) {
        if (game.seats().stream()
                .map(Tenure::seat)
                .noneMatch(seat -> seat.side().equals(sender.side()) && !seat.isOverall() && !seat.equals(sender))) {
            return;
        }
        List<Petition> before = standing.get();
        after.stream()
                .filter(each -> each.isOpen()
                        && !each.host().equals(sender.id())
                        && same(each, before).noneMatch(Petition::isOpen))
                .collect(groupingBy(Petition::host, LinkedHashMap::new, mapping(Petition::words, toList())))
                .forEach((host, words) -> dispatches.sendPetitions(game, game.seat(host), words));

        Map<String, List<String>> withdrawn = new LinkedHashMap<>();
        for (Petition old : before) {
            if (old.asker().equals(sender.id()) && same(old, after).findAny().isEmpty()) {
                withdrawn
                        .computeIfAbsent(old.host(), host -> new ArrayList<>())
                        .add(sender.name() + " no longer asks for " + old.matter() + ".");
            } else if (old.host().equals(sender.id())
                    && !old.isOpen()
                    && same(old, after).anyMatch(Petition::isOpen)) {
                withdrawn
                        .computeIfAbsent(old.asker(), asker -> new ArrayList<>())
                        .add(sender.name() + " has withdrawn your " + old.matter() + ".");
            }
        }
        withdrawn.forEach((neighbour, news) -> sendWithdrawals(game, game.seat(neighbour), news));
    }

    private static Stream<Petition> same(Petition petition, List<Petition> others) {
        return others.stream()
                .filter(other ->
                        other.host().equals(petition.host()) && other.key().equals(petition.key()));
    }

    /** The referee answers for an empty seat. */
    private void sendWithdrawals(Game game, Tenure neighbour, List<String> news) {
        String title = game.progress().title();
        Map<String, Object> facts = Map.of(
                "title",
                title,
                "paragraphs",
                news,
                "link",
                site.url(Chair.path(game.id(), neighbour.seat().id()) + "/orders"),
                "label",
                "Open the orders page");
        outbox.post(
                neighbour.player().isPresent() ? dispatches.envelope(game, neighbour) : Dispatches.toReferee(game),
                stationery.write(
                        "call", title + ": A neighbour has changed his plans (" + neighbour.title() + ")", facts));
    }
}
