/** The true state and the sequence of play. */
@NullMarked
package fieldpost.systems.skirmish.umpire;

import org.jspecify.annotations.NullMarked;
