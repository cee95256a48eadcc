/** A game's mail, messages and notices, and the tokens by which a reply counts. */
@NullMarked
package fieldpost.server.game.letters;

import org.jspecify.annotations.NullMarked;
