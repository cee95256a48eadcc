/** The editor's tabs for spreadsheets and Tiled maps. */
@NullMarked
package fieldpost.server.editor.imports;

import org.jspecify.annotations.NullMarked;
