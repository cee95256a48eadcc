/** Starting a campaign, and its page for the referee and the players. */
@NullMarked
package fieldpost.web.campaign;

import org.jspecify.annotations.NullMarked;
