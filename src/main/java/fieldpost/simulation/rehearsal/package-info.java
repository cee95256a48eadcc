/** Many runs of one plan, and what they add up to. */
@NullMarked
package fieldpost.simulation.rehearsal;

import org.jspecify.annotations.NullMarked;
