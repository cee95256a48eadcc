/** Parts of a side's report that any rule system may use. */
@NullMarked
package fieldpost.systems.common.report;

import org.jspecify.annotations.NullMarked;
