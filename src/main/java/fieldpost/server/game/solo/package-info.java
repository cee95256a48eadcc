/** One person against the computer: an ordinary game with no referee, deadline or mail, which moves on when he does. */
@NullMarked
package fieldpost.server.game.solo;

import org.jspecify.annotations.NullMarked;
