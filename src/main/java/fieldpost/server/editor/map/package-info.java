/** The editor's Map tab. Each edit keeps the rest of the scenario's file in step. */
@NullMarked
package fieldpost.server.editor.map;

import org.jspecify.annotations.NullMarked;
