import { type Feat, featsOf, makeScout, type Scout, watchMoves } from "@/lib/circles/feats";
import type { Move } from "@/lib/contracts/game";
import type { Setup } from "@/lib/engine/move";
import { type Outcome, winnersIn } from "./outcome";

// What was worth telling about a game: its story in one line, and the moves at which it turned.

/** How the game was won, or else what happened in it. `value` is the number in its sentence. */
export type StoryLine = {
  kind:
    | "snatched"
    | "comeback"
    | "tie"
    | "close"
    | "seesaw"
    | "led"
    | "clear"
    | "home"
    | "ahead"
    | "outlasted"
    | "climbs"
    | "moves";
  value: number;
};

/** Stored, so it holds seat numbers and no names or words. `luck` is each seat's turns gained, where it is known. */
export type Story = { line: StoryLine; feats: Feat[]; luck: number[] | null };

type Step = Pick<Move, "seq" | "seat" | "to" | "auto" | "events">;

/** What has been seen of a game so far. It takes moves a page at a time, and doesn't grow with them. */
export type Race = {
  scout: Scout;
  /** The last seat that was alone in front once the others had had as many turns. */
  leader: number | null;
  leadChanges: number;
  /** Each seat's turns so far. */
  turns: number[];
  /** The seats that were behind another just before the move that took them home. */
  finishedFromBehind: Set<number>;
  climbs: number;
  moves: number;
};

export function startRace(seats: number, start: number): Race {
  const turns = Array.from({ length: seats }, () => 0);
  const scout = makeScout(seats, start);
  return { scout, leader: null, leadChanges: 0, turns, finishedFromBehind: new Set(), climbs: 0, moves: 0 };
}

/** A seat that is in front only because it rolled first hasn't taken the lead. */
function leaderOf({ scout: { positions }, turns }: Race): number | null {
  const best = Math.max(...positions);
  const leader = positions.indexOf(best);
  const chaser = positions.indexOf(Math.max(...positions.filter((_, seat) => seat !== leader)));
  const isAlone = chaser >= 0 && positions.lastIndexOf(best) === leader;
  return isAlone && (turns[chaser] ?? 0) >= (turns[leader] ?? 0) ? leader : null;
}

export function followMove(race: Race, move: Step): void {
  const { seat, events } = move;
  const { positions } = race.scout;
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  if (count("finished") > 0 && Math.max(...positions) > (positions[seat] ?? 0)) race.finishedFromBehind.add(seat);
  watchMoves(race.scout, [move]);
  if (count("again") === 0) race.turns[seat] = (race.turns[seat] ?? 0) + 1;
  race.climbs += count("climbed");
  race.moves += 1;
  const leader = leaderOf(race) ?? race.leader;
  if (race.leader !== null && leader !== race.leader) race.leadChanges += 1;
  race.leader = leader;
}

type Ended = Setup & { outcome: Outcome | null; seats: readonly { resigned: boolean }[] };

const MANY_LEAD_CHANGES = 4;

/** The first line that is true, from the most dramatic to the plainest. */
function lineOf({ board, rules, outcome, seats }: Ended, race: Race, feats: Feat[]): StoryLine {
  const [winner, ...alsoWon] = winnersIn(outcome);
  if (winner === undefined) {
    const tellsClimbs = outcome?.kind !== "called-off" && race.climbs > 0;
    return tellsClimbs ? { kind: "climbs", value: race.climbs } : { kind: "moves", value: race.moves };
  }
  const featOf = (kind: Feat["kind"]): number | undefined =>
    feats.find((feat) => feat.kind === kind && feat.seat === winner)?.value;
  const [turns, behind = 0] = [featOf("fastest"), featOf("comeback")];
  const { positions } = race.scout;
  const chasers = positions.filter((_, seat) => seat !== winner && !seats[seat]?.resigned);
  const margin = (positions[winner] ?? 0) - Math.max(...chasers);

  if (alsoWon.length > 0) return { kind: "tie", value: alsoWon.length + 1 };
  if (turns === undefined) {
    if (chasers.length > 0) return { kind: "ahead", value: margin };
    return { kind: seats.length > 1 ? "outlasted" : "moves", value: race.moves };
  }
  if (chasers.length === 0) return { kind: "home", value: turns };
  if (race.finishedFromBehind.has(winner) && behind > 0) return { kind: "snatched", value: behind };
  if (behind >= board.size / 4) return { kind: "comeback", value: behind };
  if (margin > 0 && margin <= rules.faces) return { kind: "close", value: margin };
  if (race.leadChanges >= MANY_LEAD_CHANGES) return { kind: "seesaw", value: race.leadChanges };
  if (race.leadChanges === 0 && race.leader === winner) return { kind: "led", value: turns };
  return margin > 0 ? { kind: "clear", value: margin } : { kind: "home", value: turns };
}

export function storyOf(game: Ended, race: Race, luck: Story["luck"]): Story {
  const feats = featsOf(race.scout, winnersIn(game.outcome));
  return { line: lineOf(game, race, feats), feats, luck };
}

export type BigMoment = { seq: number; kind: "ladder" | "snake" | "bump" | "finish" | "end" };

const MOST_MOMENTS = 8;
/** The part of the board that a jump has to cover. */
const BIG_JUMP = 0.1;

/**
 * In the order of play: the first finish, the last move, and the jumps and bumps that mattered most. One matters by its
 * length, and twice as much if it put someone else in front.
 */
export function bigMoments(game: Setup & { seats: readonly unknown[]; moves: readonly Step[] }): BigMoment[] {
  const scout = makeScout(game.seats.length, game.rules.start);
  const { positions } = scout;
  const front = (): number => positions.indexOf(Math.max(...positions));
  const firstHome = game.moves.find(({ to }) => to === game.board.size);
  const candidates = game.moves.flatMap((move): (BigMoment & { weight: number })[] => {
    const { seq, to, events } = move;
    const inFront = front();
    watchMoves(scout, [move]);
    if (move === firstHome || move === game.moves.at(-1))
      return [{ seq, kind: to === game.board.size ? "finish" : "end", weight: game.board.size * 3 }];
    const [longest] = events
      .flatMap((event) => {
        if (event.type !== "climbed" && event.type !== "slid" && event.type !== "bumped") return [];
        const kind = ({ climbed: "ladder", slid: "snake", bumped: "bump" } as const)[event.type];
        return { kind, squares: Math.abs(event.to - event.from) };
      })
      .sort((a, b) => b.squares - a.squares);
    if (!longest || longest.squares < game.board.size * BIG_JUMP) return [];
    return [{ seq, kind: longest.kind, weight: longest.squares * (front() === inFront ? 1 : 2) }];
  });
  return candidates
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.seq - b.seq)
    .map(({ seq, kind }) => ({ seq, kind }));
}
