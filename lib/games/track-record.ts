import { beats, type RecordKind } from "@/lib/circles/feats";
import type { PlayerResult } from "./outcome";
import type { Story } from "./story";

// One person's past games, added up one game at a time, oldest first. It is stored, and holds no names.

export type Totals = { games: number; wins: number; streak: number; bestStreak: number };

/** Of the games that both finished, how many each of them won. A third player may have won the rest. */
export type HeadToHead = {
  games: number;
  wins: number;
  losses: number;
  /** Wins in a row, or losses if negative. A game that neither won leaves it as it is. */
  run: number;
  /** How many more turns chance has given than it gave the rival. */
  luck: number;
};

/** `gameId` and `seat` are their latest seat, which has their name. `met` counts every game that was started. */
export type Rival = HeadToHead & { gameId: string; seat: number; met: number };

export type PersonalRecord = { value: number; gameId: string; seq: number };

export type TrackRecord = {
  totals: Totals;
  records: Partial<Record<RecordKind, PersonalRecord>>;
  /** By player key. */
  rivals: Record<string, Rival>;
  /** By board key. */
  boards: Record<string, { size: number; games: number }>;
};

/** `key` is null for someone who was deleted or removed. */
type Player = { seat: number; key: string | null; result: PlayerResult | null };

export type PastGame = {
  id: string;
  started: boolean;
  board: { key: string | null; size: number };
  players: Player[];
  story: Story | null;
};

export function emptyTrackRecord(): TrackRecord {
  return { totals: { games: 0, wins: 0, streak: 0, bestStreak: 0 }, records: {}, rivals: {}, boards: {} };
}

function addResult(totals: Totals, result: PlayerResult): void {
  totals.games += 1;
  if (result === "together") return;
  totals.wins += Number(result === "won");
  totals.streak = result === "won" ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
}

/** The computer is one rival, however many seats it has. */
function addMeeting(rival: HeadToHead, mine: Player, theirs: Player[], luck: Story["luck"]): void {
  const [won, lost] = [mine.result === "won", theirs.some(({ result }) => result === "won")];
  rival.games += 1;
  rival.wins += Number(won);
  rival.losses += Number(lost);
  if (won && lost) rival.run = 0;
  else if (won) rival.run = Math.max(rival.run, 0) + 1;
  else if (lost) rival.run = Math.min(rival.run, 0) - 1;
  const luckOf = ({ seat }: Player): number => luck?.[seat] ?? 0;
  const theirLuck = theirs.reduce((sum, player) => sum + luckOf(player), 0) / theirs.length;
  rival.luck = Math.round((rival.luck + luckOf(mine) - theirLuck) * 10) / 10;
}

/** `ownKey` is the person's. A seat that they roll for on a child's behalf is a rival like any other. */
export function addGame(record: TrackRecord, ownKey: string, { id, started, board, players, story }: PastGame): void {
  const mine = players.find(({ key }) => key === ownKey);
  if (started && board.key)
    record.boards[board.key] = { size: board.size, games: (record.boards[board.key]?.games ?? 0) + 1 };

  for (const { key, seat } of players) {
    const theirs = players.filter((player) => player.key === key);
    if (key === null || key === ownKey || theirs[0]?.seat !== seat) continue;
    const rival = { games: 0, wins: 0, losses: 0, run: 0, luck: 0, met: 0, ...record.rivals[key], gameId: id, seat };
    rival.met += Number(started);
    if (mine?.result) addMeeting(rival, mine, theirs, story?.luck ?? null);
    record.rivals[key] = rival;
  }

  if (!mine?.result) return;
  addResult(record.totals, mine.result);
  for (const feat of story?.feats ?? []) {
    if (feat.seat === mine.seat && beats(feat, record.records[feat.kind]))
      record.records[feat.kind] = { value: feat.value, gameId: id, seq: feat.seq };
  }
}
