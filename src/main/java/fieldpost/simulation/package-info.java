/** Whole games with no server, on orders that were written beforehand. */
@NullMarked
package fieldpost.simulation;

import org.jspecify.annotations.NullMarked;
