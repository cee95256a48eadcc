/** What a side knows and is told. Nothing here is made by taking secrets out of the truth. */
@NullMarked
package fieldpost.engine.view;

import org.jspecify.annotations.NullMarked;
