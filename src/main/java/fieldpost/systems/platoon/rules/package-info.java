/** What any player may know: the catalogue, the tables, units, and the house rules in force. */
@NullMarked
package fieldpost.systems.platoon.rules;

import org.jspecify.annotations.NullMarked;
