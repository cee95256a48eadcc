/** Decides who is let into a game, and as what. */
@NullMarked
package fieldpost.server.game.access;

import org.jspecify.annotations.NullMarked;
