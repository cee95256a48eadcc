/** The record of all that the referee has done in a game. */
@NullMarked
package fieldpost.server.game.journal;

import org.jspecify.annotations.NullMarked;
