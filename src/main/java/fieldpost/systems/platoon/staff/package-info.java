/** One side's headquarters: its units, what it has learned of the enemy, and its plans. Nothing here can reach the truth. */
@NullMarked
package fieldpost.systems.platoon.staff;

import org.jspecify.annotations.NullMarked;
