/** One side's knowledge, and what its battalions decide from that alone. */
@NullMarked
package fieldpost.systems.initiative.staff;

import org.jspecify.annotations.NullMarked;
