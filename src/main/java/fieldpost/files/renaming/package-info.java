/** Keeps all that names a side, formation, company, unit or battery in step when an edit renames it. */
@NullMarked
package fieldpost.files.renaming;

import org.jspecify.annotations.NullMarked;
