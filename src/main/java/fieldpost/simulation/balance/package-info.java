/** Many games of one scenario, what they add up to, and how sure that is. */
@NullMarked
package fieldpost.simulation.balance;

import org.jspecify.annotations.NullMarked;
