package fieldpost.server.game.letters;

import fieldpost.engine.wording.Words;
import java.time.Instant;

/**
 * A message as it is read. It has no number, since gaps would tell of the enemy's messages.
 *
 * @param from such as "The referee" or a seat's title
 * @param to a phrase to follow "to"
 */
public record Message(Words from, Words to, String text, int turn, Instant sentAt) {}
