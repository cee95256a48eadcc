package fieldpost.web.commander;

import fieldpost.fog.Petition;
import fieldpost.game.Chair;
import fieldpost.game.SeatOrders;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.Receipt;
import fieldpost.rulebook.Finding;
import java.util.Optional;
import java.util.OptionalInt;
import org.springframework.stereotype.Component;

/** Writes a commander's answer to a neighbour's {@link Petition} into his orders. */
@Component
record Agreements(CommandPost commandPost) {

    /** Empty if, given this text, no such thing is asked of him. */
    Optional<String> writtenInto(String text, Chair chair, String key) {
        return commandPost.check(chair, text).petitions().stream()
                .filter(petition -> petition.key().equals(key))
                .map(Petition::agreed)
                .findFirst();
    }

    /**
     * Sends his orders again with the agreement, and says whether it did. It does not if he has sent none, since that
     * would tell the referee that he is ready; nor if they would have an error, which he must see first.
     */
    boolean send(Chair chair, SeatOrders standing, String key) {
        Optional<String> text = writtenInto(standing.text(), chair, key)
                .filter(agreed -> standing.wereSent()
                        && commandPost.check(chair, agreed).findings().stream().noneMatch(Finding::isError));
        return text.isPresent()
                && commandPost.submit(chair, standing.turn(), text.get(), OptionalInt.of(standing.version()))
                        instanceof Receipt.Accepted;
    }
}
