/** Campaigns on the server: starting one, carrying players from battle to battle, and the standings. */
@NullMarked
package fieldpost.server.campaign;

import org.jspecify.annotations.NullMarked;
