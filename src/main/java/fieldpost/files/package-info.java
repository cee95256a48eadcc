/** Files of every kind, in and out. Here are only text and zips as people save them. */
@NullMarked
package fieldpost.files;

import org.jspecify.annotations.NullMarked;
