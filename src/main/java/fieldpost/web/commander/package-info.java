/** A seat's pages, and the rules and ground that all players share. Nothing here can reach the truth. */
@NullMarked
package fieldpost.web.commander;

import org.jspecify.annotations.NullMarked;
