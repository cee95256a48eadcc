package fieldpost.server.game.schedule;

import java.time.Instant;

/** The last time that no server ran: when it ended, and until when the deadlines that it caught give way. */
record Outage(Instant backAt, Instant graceUntil) {}
