/** Command by order cards and flares, as far as it needs no dice. */
@NullMarked
package fieldpost.systems.platoon.staff.cards;

import org.jspecify.annotations.NullMarked;
