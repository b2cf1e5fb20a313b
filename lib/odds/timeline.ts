import type { Move, Resignation } from "@/lib/contracts/game";
import { ok, type Result } from "@/lib/contracts/result";
import { footingAfter, type Setup } from "@/lib/engine/move";
import { makeSeat } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { buildModel, type Model } from "./model";
import { needsSimulation } from "./playout";
import { type Contender, exactChances, winChances } from "./win-chances";

export type PlayedMove = Pick<Move, "seq" | "seat" | "to" | "events">;

export type GameRecord = {
  setup: Setup;
  players: number;
  moves: readonly PlayedMove[];
  resignations: readonly Pick<Resignation, "seat" | "afterSeq">[];
  arrivals?: readonly Pick<Resignation, "seat" | "afterSeq">[];
  winners: readonly number[];
};

/** Everyone's chance after move `seq`. The start is 0. A resignation has a point of its own, which names the seat. */
export type Point = { seq: number; resigner?: number; chances: number[] };

/** The resignation that won the game, or else the winner's biggest gain between two neighbouring points. */
export type TurningPoint = { seat: number; before: Point; after: Point };

export type Timeline = { points: Point[]; turningPoint: TurningPoint | null; estimated: boolean };

type Moment = Omit<Point, "chances"> & { contenders: Contender[] };

const MOST_POINTS = { exact: 2000, simulated: 40 };
const SIMULATION_ALLOWANCE = 6e8;

/** Reads the stored events, as a replay does, instead of playing the rules again. */
function afterMove(contenders: readonly Contender[], { seat, to, events }: PlayedMove): Contender[] {
  const again = events.some((event) => event.type === "again");
  return contenders.map((player, index) => {
    if (index === seat) {
      return { ...player, ...footingAfter(player, { to, again, events }), turns: player.turns + Number(!again) };
    }
    const bump = events.find((event) => event.type === "bumped" && event.seat === index);
    return bump?.type === "bumped" ? { ...player, position: bump.to } : player;
  });
}

/** The turns that everyone in the race had taken when this round began. */
function turnsBeforeRound({ board, rules }: Setup, contenders: Contender[]): number {
  const racing = contenders.filter(({ position, resigned }) => !resigned && position < board.size);
  const fewest = Math.min(...racing.map(({ turns }) => turns));
  return fewest - (fewest % rules.turnsPerRound);
}

function momentsOf({ setup, players, moves, resignations, arrivals = [] }: GameRecord, most: number): Moment[] {
  const atStart: Contender = makeSeat(setup.rules);
  // Until they arrive, latecomers are out of the race.
  let contenders: Contender[] = Array.from({ length: players }, (_, seat) => ({
    ...atStart,
    resigned: seat >= players - arrivals.length,
  }));
  const moments: Moment[] = [];
  const stride = Math.ceil(moves.length / most);
  for (const [index, move] of [null, ...moves].entries()) {
    const seq = move?.seq ?? 0;
    const moved = move ? afterMove(contenders, move) : contenders;
    const come = arrivals.filter(({ afterSeq }) => afterSeq === seq).map(({ seat }) => seat);
    contenders = moved.map((player, seat) =>
      come.includes(seat) ? { ...player, resigned: false, turns: turnsBeforeRound(setup, moved) } : player,
    );
    const gone = resignations.filter(({ afterSeq }) => afterSeq === seq);
    if (index % stride === 0 || index === moves.length || gone.length > 0) moments.push({ seq, contenders });
    for (const { seat: resigner } of gone) {
      contenders = contenders.map((player, seat) => (seat === resigner ? { ...player, resigned: true } : player));
      moments.push({ seq, resigner, contenders });
    }
  }
  return moments;
}

function simulatedChances(model: Model, moments: readonly Moment[], budget: Budget): Result<number[][]> {
  const all: number[][] = [];
  for (const { contenders } of moments) {
    const sampled = winChances(model, contenders, budget, SIMULATION_ALLOWANCE / moments.length);
    if (!sampled.ok) return sampled;
    all.push(sampled.value.chances);
  }
  return ok(all);
}

function turningPointOf(points: readonly Point[], winners: readonly number[]): TurningPoint | null {
  const gain = ({ seat, before, after }: TurningPoint): number =>
    (after.chances[seat] ?? 0) - (before.chances[seat] ?? 0);
  const steps = winners.flatMap((seat) =>
    points.slice(1).map((after, at) => ({ seat, before: points[at] ?? after, after })),
  );
  const gains = steps.filter((step) => gain(step) > 1e-6).sort((a, b) => gain(b) - gain(a));
  return gains.find(({ after }) => after === points.at(-1) && after.resigner !== undefined) ?? gains[0] ?? null;
}

/** Everyone's chance to win through a game. A very long game, or one with bumping, is sampled at even steps. */
export function chanceTimeline(game: GameRecord, budget: Budget): Result<Timeline> {
  const estimated = needsSimulation(game.setup, game.players);
  const moments = momentsOf(game, estimated ? MOST_POINTS.simulated : MOST_POINTS.exact);
  const fields = moments.map((moment) => moment.contenders);
  const model = buildModel(game.setup, budget, fields.flat());
  if (!model.ok) return model;
  const chances = estimated
    ? simulatedChances(model.value, moments, budget)
    : ok(exactChances(model.value, fields, budget));
  if (!chances.ok) return chances;
  const points = moments.map(({ seq, resigner }, index) => ({ seq, resigner, chances: chances.value[index] ?? [] }));
  return ok({ points, turningPoint: turningPointOf(points, game.winners), estimated });
}
