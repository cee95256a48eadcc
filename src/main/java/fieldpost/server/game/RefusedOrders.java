package fieldpost.server.game;

import java.time.Instant;

/** Orders that were refused, kept so that their writer can send them again. */
public record RefusedOrders(int turn, String text, Instant sentAt) {}
