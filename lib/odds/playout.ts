import { playRoll } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/move";
import { nextInTurn } from "@/lib/engine/simulate";
import { type GameState, makeGame, makeSeat, seatAt } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { chooserFor, type Policy } from "./policy";
import { seededRandom } from "./random";

/** Plays a game on with made-up dice, until it ends or has taken `maxRolls`. */
export type Playout = (from: GameState, maxRolls: number) => { state: GameState; rolls: number };

export function freshGame({ rules }: Setup, players: number): GameState {
  return makeGame(Array.from({ length: players }, () => makeSeat(rules)));
}

/** What one roll of the engine costs a budget. */
export function costOfRoll(players: number): number {
  return 600 + 60 * players;
}

/** Games on the real engine, for what the chain of one token can't tell. The same seed plays the same games. */
export function seededPlayout(setup: Setup, policy: Policy, budget: Budget, seed = 1): Playout {
  const { rules } = setup;
  const random = seededRandom(seed);
  const choose = chooserFor(setup, policy);
  return (from, maxRolls) => {
    let state = from;
    let rolls = 0;
    for (; state.status === "playing" && rolls < maxRolls; rolls++) {
      const seat = nextInTurn(setup, state);
      const dice: number[] = [];
      while (dice.length < rules.dice) dice.push(1 + random(rules.faces));
      const chosen = rules.choice === "pick-one" ? choose(seatAt(state.seats, seat), dice) : undefined;
      const played = playRoll(setup, state, seat, { dice, chosen });
      budget.spend(costOfRoll(state.seats.length) + 200 * played.events.length);
      state = played.state;
    }
    return { state, rolls };
  };
}
