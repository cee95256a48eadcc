/** Votes on house rules. */
@NullMarked
package fieldpost.server.game.polls;

import org.jspecify.annotations.NullMarked;
