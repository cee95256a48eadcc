/** The pages that show both sides the truth, once their game has ended. */
@NullMarked
package fieldpost.server.game.debriefing;

import org.jspecify.annotations.NullMarked;
