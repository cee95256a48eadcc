/**
 * The computer commander. From a {@code Briefing} it reads the ground, judges the situation, makes up courses of action,
 * weighs them and writes order text. It keeps nothing between turns: what it meant to do, it reads from its opsheets.
 */
@NullMarked
package fieldpost.systems.platoon.commander;

import org.jspecify.annotations.NullMarked;
