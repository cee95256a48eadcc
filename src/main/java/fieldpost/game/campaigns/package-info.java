/** Campaigns on the server, whose battles are ordinary games. */
@NullMarked
package fieldpost.game.campaigns;

import org.jspecify.annotations.NullMarked;
