/**
 * The map and the report as people see them. A {@link fieldpost.render.MapSheet} draws maps, and a
 * {@link fieldpost.render.report.Dispatch} writes one seat's report. The same input always gives the same bytes.
 */
@NullMarked
package fieldpost.render;

import org.jspecify.annotations.NullMarked;
