/** Votes on house rules. */
@NullMarked
package fieldpost.game.polls;

import org.jspecify.annotations.NullMarked;
