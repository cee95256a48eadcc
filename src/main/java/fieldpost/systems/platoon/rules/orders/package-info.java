/** The statements of the platoon system, and what they mean. */
@NullMarked
package fieldpost.systems.platoon.rules.orders;

import org.jspecify.annotations.NullMarked;
