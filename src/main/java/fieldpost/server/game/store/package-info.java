/** A game's rows, and the battle that they add up to. They hold the truth and the seed, so only services use them. */
@NullMarked
package fieldpost.server.game.store;

import org.jspecify.annotations.NullMarked;
