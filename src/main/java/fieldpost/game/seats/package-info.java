/** Who holds which seat, and what follows when that changes. */
@NullMarked
package fieldpost.game.seats;

import org.jspecify.annotations.NullMarked;
