/** Making a game from a scenario, and choosing its house rules. */
@NullMarked
package fieldpost.server.game.setup;

import org.jspecify.annotations.NullMarked;
