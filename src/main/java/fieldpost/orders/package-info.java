/** Order text: the grammar that a rule system declares, the reader that it drives, and conditions. */
@NullMarked
package fieldpost.orders;

import org.jspecify.annotations.NullMarked;
