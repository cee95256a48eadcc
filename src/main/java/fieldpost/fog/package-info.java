/** What a side knows and is told. Nothing here is made by taking secrets out of the truth. */
@NullMarked
package fieldpost.fog;

import org.jspecify.annotations.NullMarked;
