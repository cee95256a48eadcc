/** Tells a side its turn. */
@NullMarked
package fieldpost.systems.skirmish.report;

import org.jspecify.annotations.NullMarked;
