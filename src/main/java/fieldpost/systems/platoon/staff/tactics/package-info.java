/** Carries out opsheets and instructions in a side's action phase. */
@NullMarked
package fieldpost.systems.platoon.staff.tactics;

import org.jspecify.annotations.NullMarked;
