/** Rule cases: small battles with what must come of them. */
@NullMarked
package fieldpost.simulation.cases;

import org.jspecify.annotations.NullMarked;
