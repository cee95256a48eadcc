/** Second World War battalions, fought by platoon. */
@NullMarked
package fieldpost.systems.platoon;

import org.jspecify.annotations.NullMarked;
