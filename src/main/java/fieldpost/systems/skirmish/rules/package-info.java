/** What any player may know: the tables, the dice, men and sections, and the statements. */
@NullMarked
package fieldpost.systems.skirmish.rules;

import org.jspecify.annotations.NullMarked;
