/** The true state, and the cycles of play. */
@NullMarked
package fieldpost.systems.initiative.umpire;

import org.jspecify.annotations.NullMarked;
