/** States, reports and frozen scenarios as versioned JSON, and the upgrades of older versions. */
@NullMarked
package fieldpost.files.saves;

import org.jspecify.annotations.NullMarked;
