package fieldpost.game.command;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.Seat;
import fieldpost.fog.Petition;
import fieldpost.game.post.Dispatches;
import fieldpost.game.store.Game;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Tells a neighbour what new orders ask of him, since he may have sent his own and have no cause to look again. */
@Component
record Petitioner(Dispatches dispatches) {

    /** @param before what was asked already; worked out only if something is asked now */
    void tell(Game game, Seat sender, List<Petition> asked, Supplier<List<Petition>> before) {
        List<Petition> ofOthers =
                asked.stream().filter(each -> !each.host().equals(sender.id())).toList();
        if (ofOthers.isEmpty()) {
            return;
        }
        List<Petition> known = before.get();
        ofOthers.stream()
                .filter(each -> known.stream()
                        .noneMatch(old ->
                                old.host().equals(each.host()) && old.key().equals(each.key())))
                .collect(groupingBy(Petition::host, LinkedHashMap::new, mapping(Petition::words, toList())))
                .forEach((host, words) -> dispatches.sendPetitions(game, game.seat(host), words));
    }
}
