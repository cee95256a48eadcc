/**
 * A web form for any grammar: order text becomes rows of fields, and the fields become order text again. The template
 * {@code statements.html} shows it. What the text means is left to the grammar's own reader.
 */
@NullMarked
package fieldpost.server.web.statements;

import org.jspecify.annotations.NullMarked;
