import { mapResult, type Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import { type RollStats, rollStats } from "./analyse";
import { type Budget, WORK_CAP, withBudget } from "./budget";
import { USUALLY } from "./game-length";
import { footingOf } from "./graph";
import { type Lifetime, quantile, survivalAt } from "./lifetime";
import { buildModel, fromStart, type Model } from "./model";
import { rollsUpTo } from "./roll-times";
import { expectedVisits } from "./solve";
import { turnTimes } from "./turn-times";

/** The share of games that take `from` to `to` rolls, both included. */
export type Bar = { from: number; to: number; chance: number };

/** What a board does to one player's game. */
export type BoardReport = {
  rolls: RollStats;
  usualRolls: [number, number];
  bars: Bar[];
  /** By square: how many rolls a player makes from it in a game, on average. */
  visits: number[];
  /** The chance that the first of two players wins, taking turns. */
  firstPlayerWins: number;
};

const MOST_BARS = 48;
const SHARE_CHARTED = 0.99;

function barsOf(life: Lifetime, fewest: number): Bar[] {
  const span = quantile((t) => survivalAt(life, t), SHARE_CHARTED) - fewest + 1;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.floor(span / width) }, (_, bar) => {
    const from = fewest + bar * width;
    const to = from + width - 1;
    return { from, to, chance: Math.max(0, survivalAt(life, from - 1) - survivalAt(life, to)) };
  });
}

function visitsBySquare({ graph: { setup, reached }, factors }: Model): number[] {
  const byState = expectedVisits(factors, setup.rules.start);
  const visits = new Array<number>(setup.board.size + 1).fill(0);
  for (const state of reached) {
    const { position } = footingOf(setup, state);
    visits[position] = (visits[position] ?? 0) + (byState[state] ?? 0);
  }
  return visits;
}

/** The first player wins half of the games that don't tie on turns, and all that do. The unfollowed tail is geometric. */
function firstOfTwoWins({ chances, survivals, hazard }: Lifetime): number {
  const lateTies = ((survivals.at(-1) ?? 0) ** 2 * hazard) / (2 - hazard);
  return (1 + chances.reduce((ties, chance) => ties + chance ** 2, lateTies)) / 2;
}

export function boardReport({ board, rules }: Setup, budget: Budget): Result<BoardReport> {
  const built = buildModel({ board, rules: { ...rules, order: "turns", turnsPerRound: 1 } }, budget);
  if (!built.ok) return built;
  const model = built.value;
  return mapResult(rollsUpTo(model, SHARE_CHARTED, budget), (life) => {
    const rolls = rollStats(model, life);
    const outlasts = (t: number): number => survivalAt(life, t);
    const [turns = life] = rules.again === "never" ? [] : turnTimes(model, [rules.start], budget);
    return {
      rolls,
      usualRolls: [quantile(outlasts, USUALLY[0]), quantile(outlasts, USUALLY[1])],
      bars: barsOf(life, rolls.min),
      visits: visitsBySquare(model),
      firstPlayerWins: firstOfTwoWins(turns),
    };
  });
}

/** One player's average rolls. */
function meanRolls(setup: Setup, budget: Budget): Result<number> {
  return mapResult(buildModel(setup, budget), (model) => fromStart(model, model.meanRolls));
}

/**
 * The rolls that each jump adds to the average game, or saves if negative, by the square that it starts on.
 * A jump is left out when the board can't be finished without it, or when its share of the work cap runs out.
 */
export function jumpEffects({ board, rules }: Setup): Record<number, number> {
  const meanWith = (jumps: Setup["board"]["jumps"]): number => {
    const share = WORK_CAP / (board.jumps.length + 1);
    const mean = withBudget(share, (budget) => meanRolls({ board: { ...board, jumps }, rules }, budget));
    return mean.ok ? mean.value : Number.NaN;
  };
  const whole = meanWith(board.jumps);
  if (!Number.isFinite(whole)) return {};
  const effects = board.jumps.map((jump) => [jump.from, whole - meanWith(board.jumps.filter((j) => j !== jump))]);
  return Object.fromEntries(effects.filter(([, effect]) => Number.isFinite(effect)));
}
