/** Shares out batteries and sorties. */
@NullMarked
package fieldpost.systems.platoon.staff.support;

import org.jspecify.annotations.NullMarked;
