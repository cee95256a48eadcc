/** What an import of real ground is given: its files, its limits, and where the sheet lies. */
@NullMarked
package fieldpost.files.ground.source;

import org.jspecify.annotations.NullMarked;
