/** Scenario files: read with their line numbers, edited, and written back with their comments. */
@NullMarked
package fieldpost.files.yaml;

import org.jspecify.annotations.NullMarked;
