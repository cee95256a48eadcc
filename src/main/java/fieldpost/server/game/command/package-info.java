/** All that a seat reads and writes: its view, reports, drafts and orders. */
@NullMarked
package fieldpost.server.game.command;

import org.jspecify.annotations.NullMarked;
