import type { Move } from "@/lib/contracts/game";
import type { recordKinds } from "@/lib/contracts/groups";

export type RecordKind = (typeof recordKinds)[number];

/** `value` is turns for the fastest win, and squares for the others. `seq` is the move that shows it. */
export type Feat = { kind: RecordKind; seat: number; value: number; seq: number };

type Step = Pick<Move, "seq" | "seat" | "to" | "auto" | "events">;

/** Takes a game's moves a page at a time, and keeps only each seat's best feat of each kind. */
export type Scout = { positions: number[]; feats: Map<string, Feat>; anybodyRolled: boolean };

/** An equal feat leaves the record with whoever set it. */
export function beats(feat: Feat, record: Pick<Feat, "value"> | undefined): boolean {
  return !record || (feat.kind === "fastest" ? feat.value < record.value : feat.value > record.value);
}

export function makeScout(seats: number, start: number): Scout {
  return { positions: Array.from({ length: seats }, () => start), feats: new Map(), anybodyRolled: false };
}

function note({ feats }: Scout, feat: Feat): void {
  const key = `${feat.kind} ${feat.seat}`;
  if (feat.value > 0 && beats(feat, feats.get(key))) feats.set(key, feat);
}

export function watchMoves(scout: Scout, moves: readonly Step[]): void {
  const { positions } = scout;
  for (const { seq, seat, to, auto, events } of moves) {
    scout.anybodyRolled ||= !auto;
    positions[seat] = to;
    for (const event of events) {
      if (event.type === "bumped") positions[event.seat] = event.to;
      if (event.type === "slid") note(scout, { kind: "snake", seat, seq, value: event.from - event.to });
      if (event.type === "finished") note(scout, { kind: "fastest", seat, seq, value: event.turns });
    }
    // Only after a seat's own move: before it, the others have had a turn more.
    note(scout, { kind: "comeback", seat, seq, value: Math.max(...positions) - to });
  }
}

/** Anyone can meet a snake. The others belong to a winner who got home, and not because the rest resigned. */
export function featsOf({ feats }: Scout, winners: readonly number[]): Feat[] {
  const won = (seat: number): boolean => winners.includes(seat) && feats.has(`fastest ${seat}`);
  return [...feats.values()].filter(({ kind, seat }) => kind === "snake" || won(seat));
}
