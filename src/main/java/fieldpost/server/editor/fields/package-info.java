/** The editor's Forces, Unit types and Battle tabs, whose fields save themselves. */
@NullMarked
package fieldpost.server.editor.fields;

import org.jspecify.annotations.NullMarked;
