/** The referee's part: rulings, resolving, review, publishing, and the debriefing. */
@NullMarked
package fieldpost.game.turns;

import org.jspecify.annotations.NullMarked;
