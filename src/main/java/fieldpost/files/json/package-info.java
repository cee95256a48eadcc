/** The JSON that other programs are written against. */
@NullMarked
package fieldpost.files.json;

import org.jspecify.annotations.NullMarked;
