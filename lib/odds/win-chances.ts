import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Footing, Setup } from "@/lib/engine/move";
import { hasFinished, winnersOf } from "@/lib/engine/places";
import { type GameState, makeSeat, type SeatState } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { stateOf } from "./graph";
import type { Model } from "./model";
import { needsSimulation, sampleGames } from "./playout";
import { raceChances } from "./race";
import { turnTimes } from "./turn-times";

/** All of a seat that the odds depend on. Whose turn it is follows from the turns that each seat has taken. */
export type Contender = Footing & Pick<SeatState, "turns" | "resigned">;

/** `simulated` is the number of games behind an estimate, and null when the chances are exact. */
export type WinChances = { chances: number[]; simulated: number | null };

/** The game that these contenders describe, among people, so that the engine plays it to the end. */
export function gameAt({ rules }: Setup, contenders: readonly Contender[]): GameState {
  const seats = contenders.map((contender) => ({ ...makeSeat(rules), ...contender, place: null }));
  const fewest = Math.min(...seats.filter((seat) => !seat.resigned).map((seat) => seat.turns));
  const turn = seats.findIndex((seat) => !seat.resigned && seat.turns === fewest);
  return { status: "playing", seats, turn, round: Math.floor(fewest / rules.turnsPerRound) + 1 };
}

/** Exact chances at several moments of one game, as if nobody were ever bumped. The model must cover every token. */
export function exactChances(model: Model, moments: readonly (readonly Contender[])[], budget: Budget): number[][] {
  const { setup } = model.graph;
  const racing = moments.map((contenders) => contenders.filter((seat) => !seat.resigned));
  const states = [...new Set(racing.flat().map((seat) => stateOf(setup, seat)))];
  // One race among players on equal turns is over once anyone is sure to have finished.
  const level = moments.length === 1 && new Set(racing.flat().map((seat) => seat.turns)).size === 1;
  const lives = turnTimes(model, states, budget, level ? "one-over" : "all-known");
  const lifeOf = new Map(states.map((state, index) => [state, lives[index]]));

  return moments.map((contenders) => {
    const racers = contenders.flatMap((seat) => {
      const life = lifeOf.get(stateOf(setup, seat));
      return life && !seat.resigned ? [{ life, turns: seat.turns }] : [];
    });
    const chances = raceChances(racers, setup.rules.order, budget);
    return contenders.map((seat) => (seat.resigned ? 0 : (chances.shift() ?? 0)));
  });
}

/** Each seat's chance of first place. A simulation uses about `allowance` of work. */
export function winChances(
  model: Model,
  contenders: readonly Contender[],
  budget: Budget,
  allowance?: number,
): Result<WinChances> {
  const { setup } = model.graph;
  const racing = contenders.filter((seat) => !seat.resigned);
  if (!needsSimulation(setup, racing.length) || racing.some((seat) => hasFinished(setup, seat))) {
    return ok({ chances: exactChances(model, [contenders], budget)[0] ?? [], simulated: null });
  }
  const untilFirst: typeof setup = { ...setup, rules: { ...setup.rules, ending: "first" } };
  return mapResult(sampleGames(untilFirst, model.strategy, gameAt(setup, contenders), budget, allowance), (games) => {
    const winners = games.flatMap((game) => winnersOf(game.seats));
    const chances = contenders.map((_, seat) => winners.filter((winner) => winner === seat).length / games.length);
    return { chances, simulated: games.length };
  });
}
