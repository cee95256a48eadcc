/** Files and saves: scenarios, text as people save it, versioned JSON, and the JSON of the contract. */
@NullMarked
package fieldpost.format;

import org.jspecify.annotations.NullMarked;
