/** The way into a solo game, from a bundled battle or one of the player's own. {@code game.solo} plays it. */
@NullMarked
package fieldpost.server.solo;

import org.jspecify.annotations.NullMarked;
