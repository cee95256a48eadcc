/** BalanceRun a scenario by many games, on a game's desk and in the editor. */
@NullMarked
package fieldpost.server.game.balance;

import org.jspecify.annotations.NullMarked;
