/** The scenario editor. Every change is an edit of the file, made on the server and saved at once. */
@NullMarked
package fieldpost.server.editor;

import org.jspecify.annotations.NullMarked;
