/** Tells a side its turn, from its own headquarters and journal alone. */
@NullMarked
package fieldpost.systems.platoon.report;

import org.jspecify.annotations.NullMarked;
