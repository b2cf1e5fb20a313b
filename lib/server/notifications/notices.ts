import { DAY } from "@/lib/contracts/limits";
import { hasPassed, later } from "@/lib/server/games/clock";
import { type AlertKind, personIn, type SeatRow, seatsOf, type Table } from "@/lib/server/games/table";
import type { Notice } from "./delivery";

type Words = Omit<Notice, "path">;

const RESULT_IS_NEWS_FOR = 3 * DAY;
const NAMES_LISTED = 3;

function listNames(seats: SeatRow[]): string {
  const names = seats.slice(0, NAMES_LISTED).map(({ name }) => name);
  const more = seats.length - names.length;
  return new Intl.ListFormat("en-GB").format(more > 0 ? [...names, `${more} more`] : names);
}

function turnWords(table: Table, userId: string, kind: AlertKind): Words | null {
  const seat = seatsOf(table, userId).find(({ waitingSince, away }) => waitingSince && !away);
  if (!seat || table.game.pausedAt) return null;
  const others = table.seats.filter((other) => other.userId !== userId && !other.resignedAt);
  const game = others.length > 0 ? `your game with ${listNames(others)}` : "your game";
  if (kind === "your-turn") return { title: "Your turn", body: `It's your turn in ${game}.` };
  if (kind === "nudged")
    return { title: "A nudge: it's your turn", body: `They are waiting for your roll in ${game}.` };
  // Past its warning time a seat has none. If it has one again, this alert was for an earlier turn.
  if (seat.warnAt) return null;
  return { title: "Time is nearly up", body: `Roll soon in ${game}, or the dice will be rolled for you.` };
}

function resultWords({ game, seats, now }: Table, userId: string): Words | null {
  if (!game.endedAt || hasPassed(later(game.endedAt, RESULT_IS_NEWS_FOR), now)) return null;
  if (game.status === "cancelled") return { title: "Game over", body: "Your game was called off." };
  const winners = seats.filter(({ place }) => place === 1);
  const won = winners.some((seat) => seat.userId === userId && seat.kind !== "local");
  const verb = winners.length > 1 ? "share the win" : "wins";
  return { title: won ? "You win!" : "Game over", body: `${listNames(winners)} ${verb}! Come and see how it ended.` };
}

function lobbyWords(table: Table, userId: string, kind: AlertKind): Words | null {
  const { game, seats } = table;
  if (game.status !== "lobby") return null;
  if (kind === "all-joined") {
    const ready = game.hostId === userId && seats.every(({ joined }) => joined);
    return ready ? { title: "Everyone has joined", body: "Your game is ready to start." } : null;
  }
  if (seatsOf(table, userId).every(({ joined }) => joined)) return null;
  const host = personIn(table, game.hostId)?.name ?? "A friend";
  return {
    title: "You're invited",
    body: `${host} invites you to ${game.rematchOf ? "a rematch" : "a game of Snakes and Ladders"}.`,
  };
}

function wordsFor(table: Table, userId: string, kind: AlertKind): Words | null {
  if (kind === "invited" || kind === "all-joined") return lobbyWords(table, userId, kind);
  return kind === "game-over" ? resultWords(table, userId) : turnWords(table, userId, kind);
}

/** The words for an alert, made from the game as it is now. Null once the alert is stale. */
export function noticeFor(table: Table, userId: string, kind: AlertKind): Notice | null {
  const words = wordsFor(table, userId, kind);
  return words && { ...words, path: `/games/${table.game.id}` };
}
