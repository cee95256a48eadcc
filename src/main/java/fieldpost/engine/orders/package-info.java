/** Order text: the grammar that a rule system declares, the reader that it drives, and conditions. */
@NullMarked
package fieldpost.engine.orders;

import org.jspecify.annotations.NullMarked;
