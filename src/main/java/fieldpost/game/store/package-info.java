/** A game's rows, and the battle that they add up to. They hold the truth and the seed, so only {@code game} uses them. */
@NullMarked
package fieldpost.game.store;

import org.jspecify.annotations.NullMarked;
