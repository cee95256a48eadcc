/** A side's report in words: as HTML for pages and mail, and as plain text. */
@NullMarked
package fieldpost.render.report;

import org.jspecify.annotations.NullMarked;
