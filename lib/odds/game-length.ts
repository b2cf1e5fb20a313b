import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { GameState } from "@/lib/engine/state";
import { offersChoices } from "@/lib/engine/traits";
import type { Budget } from "./budget";
import { quantile, survivalAt } from "./lifetime";
import { fromStart, type Model } from "./model";
import { playableModel } from "./playable";
import { freshGame, needsSimulation, sampleGames } from "./playout";
import type { Scenario } from "./throws";
import { turnTimes } from "./turn-times";

/** Taking turns, a round is once around the table. */
type Counts = { meanRounds: number; usualRounds: [number, number]; meanTurns: number };

/** `meanTurns` counts everyone's turns. `minutes` supposes that all are at the table and nobody dawdles. */
export type GameLength = Counts & { minutes: number; simulated: number | null };

/** "Usually" leaves out the shortest fifth of games and the longest fifth. */
export const USUALLY = [0.2, 0.8] as const;

/** Less than for chances: a form asks again at every change, and a rough length will do. */
const SIMULATION_ALLOWANCE = 1e8;

const SECONDS_PER_ROLL = 6;
const SECONDS_PER_CHOICE = 3;
const SECONDS_PER_QUESTION = 12;
/** A round lasts as long as its slowest player takes. */
const ROUND_SLOWDOWN = 2;

function usualRange(outlasts: (rounds: number) => number): [number, number] {
  return [quantile(outlasts, USUALLY[0]), quantile(outlasts, USUALLY[1])];
}

function exactCounts(model: Model, players: number, budget: Budget): Counts {
  const { rules } = model.graph.setup;
  const [life] = turnTimes(model, [rules.start], budget);
  if (!life) throw new Error("One state gives one lifetime");
  const playsOn = rules.ending === "places" && players > 1;
  const allFinish = rules.ending === "everyone";
  const outlasts = (rounds: number): number => {
    const racing = survivalAt(life, rounds * rules.turnsPerRound);
    if (allFinish) return 1 - (1 - racing) ** players;
    return playsOn ? 1 - (1 - racing) ** players - players * racing * (1 - racing) ** (players - 1) : racing ** players;
  };
  let meanRounds = 0;
  let meanTurns = 0;
  for (let round = 0; outlasts(round) > 1e-12; round++) {
    budget.spend(players * rules.turnsPerRound * 100);
    meanRounds += outlasts(round);
    const atStart = survivalAt(life, round * rules.turnsPerRound);
    for (let turn = round * rules.turnsPerRound; turn < (round + 1) * rules.turnsPerRound; turn++) {
      for (let seat = 0; seat < players; seat++) {
        // Taking turns, the seats before this one have had one more chance to end the game.
        const earlier = rules.order === "turns" ? survivalAt(life, turn + 1) : atStart;
        const later = players - 1 - seat;
        const goesOn = playsOn
          ? 1 - (1 - earlier) ** seat * (1 - atStart) ** later
          : earlier ** seat * atStart ** later;
        meanTurns += survivalAt(life, turn) * (allFinish ? 1 : goesOn);
      }
    }
  }
  return { meanRounds, meanTurns, usualRounds: usualRange(outlasts) };
}

function sampledCounts(games: readonly GameState[]): Counts {
  const mean = (of: (game: GameState) => number): number =>
    games.reduce((sum, game) => sum + of(game), 0) / games.length;
  return {
    meanRounds: mean((game) => game.round),
    meanTurns: mean((game) => game.seats.reduce((sum, seat) => sum + seat.turns, 0)),
    usualRounds: usualRange((rounds) => mean((game) => Number(game.round > rounds))),
  };
}

function minutesFor(model: Model, { meanRounds, meanTurns }: Counts): number {
  const { board, rules } = model.graph.setup;
  const questionsPerRoll = { never: 0, roll: 1, jumps: board.jumps.length / board.size }[rules.ask];
  const rollsPerTurn = fromStart(model, model.meanRolls) / fromStart(model, model.meanTurns);
  const secondsPerTurn =
    rollsPerTurn *
    (SECONDS_PER_ROLL + (offersChoices(rules) ? SECONDS_PER_CHOICE : 0) + questionsPerRoll * SECONDS_PER_QUESTION);
  const turnsInARow = rules.order === "turns" ? meanTurns : meanRounds * rules.turnsPerRound * ROUND_SLOWDOWN;
  return (turnsInARow * secondsPerTurn) / 60;
}

/** How long a game will take, or the refusal that creating it would get. */
export function gameLength(setup: Scenario, players: number, budget: Budget): Result<GameLength> {
  const playable = playableModel(setup, players, budget);
  if (!playable.ok) return playable;
  const model = playable.value;
  const describe = (counts: Counts, simulated: number | null): GameLength => ({
    ...counts,
    minutes: minutesFor(model, counts),
    simulated,
  });
  if (needsSimulation(setup, players)) {
    const games = sampleGames(setup, model.strategy, freshGame(setup, players), budget, SIMULATION_ALLOWANCE);
    return mapResult(games, (ends) => describe(sampledCounts(ends), ends.length));
  }
  return ok(describe(exactCounts(model, players, budget), null));
}
