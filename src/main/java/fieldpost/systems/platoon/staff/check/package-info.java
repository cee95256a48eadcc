/** Takes in a side's orders: what is sound is put into effect, and each fault becomes a finding. */
@NullMarked
package fieldpost.systems.platoon.staff.check;

import org.jspecify.annotations.NullMarked;
