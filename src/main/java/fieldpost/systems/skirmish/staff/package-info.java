/** What a side knows, how its orders are checked, and what its sections make of them. */
@NullMarked
package fieldpost.systems.skirmish.staff;

import org.jspecify.annotations.NullMarked;
