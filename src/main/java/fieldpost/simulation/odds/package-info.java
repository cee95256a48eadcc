/** What many games of one scenario add up to, and how sure that is. */
@NullMarked
package fieldpost.simulation.odds;

import org.jspecify.annotations.NullMarked;
