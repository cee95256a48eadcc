/** What a game tells people: reports, notices and messages, and the way back for a reply. */
@NullMarked
package fieldpost.game.post;

import org.jspecify.annotations.NullMarked;
