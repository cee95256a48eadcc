/** What a side is told and shown. */
@NullMarked
package fieldpost.systems.initiative.report;

import org.jspecify.annotations.NullMarked;
