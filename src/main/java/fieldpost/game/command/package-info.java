/** All that a seat reads and writes: its view, its drafts and its orders. */
@NullMarked
package fieldpost.game.command;

import org.jspecify.annotations.NullMarked;
