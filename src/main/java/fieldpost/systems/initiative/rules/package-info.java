/** What any player may know: the rules, their figures, battalions and the statements of orders. */
@NullMarked
package fieldpost.systems.initiative.rules;

import org.jspecify.annotations.NullMarked;
