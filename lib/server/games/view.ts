import type { Game, Move, Resignation, Seat } from "@/lib/contracts/game";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { turnsLeft } from "@/lib/engine/game";
import { winnersOf } from "@/lib/engine/places";
import { progressOf } from "@/lib/engine/state";
import { originFields } from "@/lib/games/origin";
import { outcomeOf, resultFor } from "@/lib/games/outcome";
import {
  isOver,
  type MoveRow,
  memberIds,
  memberIn,
  openClaims,
  type SeatRow,
  type StoredGame,
  stateOf,
  waitingOf,
} from "./stored-game";

const MOST_SEATS_WITH_CHAT = 8;

function timeOf(moment: Date | null): string | null {
  return moment?.toISOString() ?? null;
}

export function chatIsOn({ game, seats }: StoredGame): boolean {
  return game.chatOn ?? seats.length <= MOST_SEATS_WITH_CHAT;
}

/** A seat's wins in a run of rematches, with this game's. */
export function winsOf({ game, seats }: StoredGame, seat: SeatRow): number {
  return seat.earlierWins + Number(resultFor(outcomeOf(game, seats), seat.seat) === "won");
}

/** A game that is over isn't written again when an account changes its name. "Sam 2" is still Sam. */
function nameOf(stored: StoredGame, { name, kind, userId }: SeatRow): string {
  const current = isOver(stored.game) && kind === "user" && memberIn(stored, userId)?.name;
  return current && name.replace(/ \d+$/, "") !== current ? current : name;
}

function seatView(stored: StoredGame, row: SeatRow, turnsToTake: number): Seat {
  return {
    seat: row.seat,
    id: row.id,
    name: nameOf(stored, row),
    kind: row.kind,
    userId: row.userId,
    botLevel: row.botLevel,
    token: { colour: row.colour, shape: row.shape },
    ...progressOf(row),
    turnsLeft: turnsToTake,
    waiting: waitingOf(row),
    question: (row.pending?.kind === "answer" && row.quiz?.open?.question) || null,
    resigned: row.resignedAt !== null,
    away: row.away || row.lockedOut,
    waitingSince: timeOf(row.waitingSince),
    deadline: timeOf(row.deadline),
    nudgedAt: timeOf(row.nudgedAt),
  };
}

function resignationsOf(seats: SeatRow[]): Resignation[] {
  return seats
    .flatMap(({ seat, resignedAt, resignedAfterSeq }) =>
      resignedAt ? [{ seat, afterSeq: resignedAfterSeq ?? 0, at: resignedAt.toISOString() }] : [],
    )
    .sort((a, b) => a.afterSeq - b.afterSeq || a.at.localeCompare(b.at));
}

function arrivalsOf(seats: SeatRow[]): Game["arrivals"] {
  return seats.flatMap(({ seat, arrivedAt, arrivedAfterSeq }) =>
    arrivedAt ? [{ seat, afterSeq: arrivedAfterSeq ?? 0, at: arrivedAt.toISOString() }] : [],
  );
}

function invitedTo(stored: StoredGame): Game["invited"] {
  const absent = stored.seats.filter(({ joined }) => !joined);
  const userIds = new Set(absent.flatMap(({ userId }) => userId ?? []));
  return [...userIds].map((userId) => {
    const theirs = absent.filter((seat) => seat.userId === userId);
    const own = theirs.find(({ kind }) => kind !== "local") ?? memberIn(stored, userId);
    const localPlayers = theirs.filter(({ kind }) => kind === "local").map(({ name }) => name);
    return { userId, name: own?.name ?? "", localPlayers };
  });
}

function declinedIn(stored: StoredGame): Game["declined"] {
  if (stored.game.status !== "lobby" || !stored.decliners) return [];
  const back = memberIds(stored);
  return stored.decliners.filter(({ id }) => !back.has(id)).map(({ id, name }) => ({ userId: id, name }));
}

function rematchView(stored: StoredGame): Game["rematch"] {
  const { game, rematch } = stored;
  if (!game.rematchId || !rematch || rematch.calledOff) return null;
  const who = (joined: boolean): string[] => [
    ...new Set(rematch.people.filter((person) => person[1] === joined).map(([userId]) => userId)),
  ];
  return {
    gameId: game.rematchId,
    offeredBy: memberIn(stored, game.rematchBy)?.name ?? standInNames.deleted,
    hostId: rematch.hostId,
    started: rematch.started,
    invited: who(false),
    joined: who(true),
  };
}

/** The only way from a stored game to a client, and the same for every viewer. It shows the seed once the game is over. */
export function gameView(stored: StoredGame): Game {
  const { game } = stored;
  const state = stateOf(stored);
  const rows = stored.seats.filter((seat) => seat.joined);
  const seats = rows.map((row) => seatView(stored, row, state ? turnsLeft(game, state, row.seat) : 0));
  const { origin, groupId, lesson } = originFields(game);
  const host = memberIn(stored, game.hostId);
  return {
    id: game.id,
    name: game.name,
    status: game.status,
    version: game.version,
    board: game.board,
    rules: game.rules,
    deck: stored.deck ?? null,
    seats,
    toMove: game.pausedAt ? [] : seats.filter((seat) => seat.turnsLeft > 0).map(({ seat }) => seat),
    winners: winnersOf(rows),
    outcome: outcomeOf(game, rows),
    fairness: {
      commitment: game.commitment,
      entropy: rows.map((row) => row.entropy),
      seed: isOver(game) ? stored.seed : null,
    },
    host: host ? { userId: host.id, name: host.name } : null,
    invited: invitedTo(stored),
    declined: declinedIn(stored),
    claims: rows.flatMap((row) => openClaims(row).map(({ userId }) => ({ userId, seatId: row.id }))),
    round: game.round,
    lastSeq: game.lastSeq,
    resignations: resignationsOf(rows),
    arrivals: arrivalsOf(rows),
    latecomers: game.latecomers,
    endsAt: timeOf(game.endsAt),
    cutShort: game.cutShortBy,
    origin,
    groupId,
    lesson,
    pace: game.pace,
    turnLimit: game.turnLimit,
    paused: game.pausedAt && game.pausedBy ? { since: game.pausedAt.toISOString(), by: game.pausedBy } : null,
    chat: { on: chatIsOn(stored), revision: game.chatRevision },
    rematch: rematchView(stored),
    rematchOf: game.rematchOf,
    score: rows.map((row) => winsOf(stored, row)),
    createdAt: game.createdAt.toISOString(),
    startedAt: timeOf(game.startedAt),
    endedAt: timeOf(game.endedAt),
  };
}

export function moveView({
  seq,
  seat,
  dice,
  chosen,
  card,
  right,
  asked,
  from,
  to,
  auto,
  round,
  events,
  at,
}: MoveRow): Move {
  const decided = {
    ...(chosen !== null && { chosen }),
    ...(card !== null && { card }),
    ...(right !== null && { right }),
    ...(asked && { prompt: asked.prompt }),
  };
  return { seq, seat, dice, ...decided, from, to, auto, round, events, at: at.toISOString() };
}
