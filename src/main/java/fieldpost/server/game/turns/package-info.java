/** A turn's life as the referee leads it: resolving, review, rulings, publishing, stretches and take-backs. */
@NullMarked
package fieldpost.server.game.turns;

import org.jspecify.annotations.NullMarked;
