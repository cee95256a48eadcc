/** Who holds which seat, and what follows when that changes. */
@NullMarked
package fieldpost.server.game.seats;

import org.jspecify.annotations.NullMarked;
