/** A row of scenarios with the same players: its file, its events and its standings. It knows no system. */
@NullMarked
package fieldpost.server.campaign.rules;

import org.jspecify.annotations.NullMarked;
