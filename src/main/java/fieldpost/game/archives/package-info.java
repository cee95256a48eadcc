/** A game as one file, to keep or to take to another server. */
@NullMarked
package fieldpost.game.archives;

import org.jspecify.annotations.NullMarked;
