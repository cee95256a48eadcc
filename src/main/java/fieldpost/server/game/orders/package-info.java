/** A commander's order form and its map. Nothing here can reach the truth. */
@NullMarked
package fieldpost.server.game.orders;

import org.jspecify.annotations.NullMarked;
