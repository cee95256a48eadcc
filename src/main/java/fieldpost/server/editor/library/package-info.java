/** Referees' own scenarios, each private to its author, with the history of its edits. */
@NullMarked
package fieldpost.server.editor.library;

import org.jspecify.annotations.NullMarked;
