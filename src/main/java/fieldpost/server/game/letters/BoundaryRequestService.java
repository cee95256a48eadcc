package fieldpost.server.game.letters;

import static fieldpost.server.mail.LetterTexts.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/**
 * Tells a neighbour what new orders ask of him, what they agree to, and what they take back, since he may have sent his own and have no
 * cause to look again.
 */
@Service
public record BoundaryRequestService(GameMailService gameMail) {

    /** What was asked before these orders is not worked out for a seat that has no neighbours. */
    public void tell(Game game, Seat sender, List<BoundaryRequest> after, Supplier<List<BoundaryRequest>> standing) {
        if (game.seats().stream()
                .map(GameSeat::seat)
                .noneMatch(seat -> seat.side().equals(sender.side()) && !seat.isOverall() && !seat.equals(sender))) {
            return;
        }
        List<BoundaryRequest> before = standing.get();
        after.stream()
                .filter(each -> each.isOpen()
                        && !each.host().equals(sender.id())
                        && same(each, before).noneMatch(BoundaryRequest::isOpen))
                .collect(groupingBy(
                        BoundaryRequest::host, LinkedHashMap::new, mapping(BoundaryRequest::words, toList())))
                .forEach((host, words) -> gameMail.sendPetitions(game, game.seat(host), words));

        before.stream()
                .filter(old -> old.isOpen()
                        && old.host().equals(sender.id())
                        && same(old, after).anyMatch(now -> !now.isOpen()))
                .collect(groupingBy(
                        BoundaryRequest::asker,
                        LinkedHashMap::new,
                        mapping(old -> say("agreed.text", sender.name(), old.matter()), toList())))
                .forEach((asker, news) ->
                        gameMail.callToOrdersPage(game, game.seat(asker), say("agreed.subject"), news));
        Map<String, List<Words>> withdrawn = new LinkedHashMap<>();
        for (BoundaryRequest old : before) {
            if (old.asker().equals(sender.id()) && same(old, after).findAny().isEmpty()) {
                withdrawn
                        .computeIfAbsent(old.host(), host -> new ArrayList<>())
                        .add(say("neighbour.no-longer-asks", sender.name(), old.matter()));
            } else if (old.host().equals(sender.id())
                    && !old.isOpen()
                    && same(old, after).anyMatch(BoundaryRequest::isOpen)) {
                withdrawn
                        .computeIfAbsent(old.asker(), asker -> new ArrayList<>())
                        .add(say("neighbour.withdrawn", sender.name(), old.matter()));
            }
        }
        withdrawn.forEach((neighbour, news) ->
                gameMail.callToOrdersPage(game, game.seat(neighbour), say("neighbour.changed"), news));
    }

    private static Stream<BoundaryRequest> same(BoundaryRequest request, List<BoundaryRequest> others) {
        return others.stream()
                .filter(other ->
                        other.host().equals(request.host()) && other.key().equals(request.key()));
    }
}
