/**
 * Games of any rule system. Here is what all their features share: the proofs of access that a route takes as
 * parameters, a game's progress, and the frames of its pages. Every change is one transaction with the game's row
 * locked.
 */
@NullMarked
package fieldpost.server.game;

import org.jspecify.annotations.NullMarked;
