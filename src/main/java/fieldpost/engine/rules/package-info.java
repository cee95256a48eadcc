/** The catalogue of rules, the switches of a game, and what a rule has to say about an order or a roll. */
@NullMarked
package fieldpost.engine.rules;

import org.jspecify.annotations.NullMarked;
