/** The seam between Fieldpost and a rule system: a scenario, a state, orders and a seed go in; the next state, the truth and each side's report come out. */
@NullMarked
package fieldpost.engine;

import org.jspecify.annotations.NullMarked;
