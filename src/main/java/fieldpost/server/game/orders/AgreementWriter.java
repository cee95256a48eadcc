package fieldpost.server.game.orders;

import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import java.util.Optional;
import java.util.OptionalInt;
import org.springframework.stereotype.Component;

/** Writes a commander's answer to a neighbour's {@link BoundaryRequest} into his orders. */
@Component
record AgreementWriter(CommanderService commands) {

    /** Empty if, given this text, no such thing is asked of him. */
    Optional<String> writtenInto(String text, SeatAccess access, String key) {
        return commands.check(access, text).petitions().stream()
                .filter(petition -> petition.key().equals(key))
                .map(BoundaryRequest::agreed)
                .findFirst();
    }

    /**
     * Sends his orders again with the agreement, and says whether it did. It does not if he has sent none, since that
     * would tell the referee that he is ready; nor if they would have an error, which he must see first.
     */
    boolean send(SeatAccess access, SeatOrders standing, String key) {
        Optional<String> text = writtenInto(standing.text(), access, key)
                .filter(agreed -> standing.wereSent()
                        && commands.check(access, agreed).findings().stream().noneMatch(Finding::isError));
        return text.isPresent()
                && commands.submit(access, standing.turn(), text.get(), OptionalInt.of(standing.version()))
                        instanceof OrdersReceipt.Accepted;
    }
}
