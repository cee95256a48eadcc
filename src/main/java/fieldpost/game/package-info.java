/**
 * Games, seats and turns, for any rule system. Every change is one transaction with the game's row locked. {@link
 * fieldpost.game.Admission} hands out the proofs of right that the services ask for: a {@link fieldpost.game.Chair}
 * for a seat, which reaches only its side's types, and a {@link fieldpost.game.Desk} for the referee.
 */
@NullMarked
package fieldpost.game;

import org.jspecify.annotations.NullMarked;
