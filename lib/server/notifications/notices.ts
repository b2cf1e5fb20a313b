import { DAY } from "@/lib/contracts/limits";
import { hasPassed, later } from "@/lib/server/games/clock";
import { type AlertKind, memberIn, type SeatRow, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import type { Notice } from "./delivery";

type Words = Omit<Notice, "path">;

const RESULT_IS_NEWS_FOR = 3 * DAY;
const NAMES_LISTED = 3;

function listNames(seats: SeatRow[]): string {
  const names = seats.slice(0, NAMES_LISTED).map(({ name }) => name);
  const more = seats.length - names.length;
  return new Intl.ListFormat("en-GB").format(more > 0 ? [...names, `${more} more`] : names);
}

function turnWords(stored: StoredGame, userId: string, kind: AlertKind): Words | null {
  const seat = seatsOf(stored, userId).find(({ waitingSince, away }) => waitingSince && !away);
  if (!seat || stored.game.pausedAt) return null;
  const others = stored.seats.filter((other) => other.userId !== userId && !other.resignedAt);
  const game = others.length > 0 ? `your game with ${listNames(others)}` : "your game";
  if (kind === "your-turn") return { title: "Your turn", body: `It's your turn in ${game}.` };
  if (kind === "nudged")
    return { title: "A nudge: it's your turn", body: `They are waiting for your roll in ${game}.` };
  // Past its warning time a seat has none. If it has one again, this alert was for an earlier turn.
  if (seat.warnAt) return null;
  return { title: "Time is nearly up", body: `Roll soon in ${game}, or the dice will be rolled for you.` };
}

function resultWords({ game, seats, now }: StoredGame, userId: string): Words | null {
  if (!game.endedAt || hasPassed(later(game.endedAt, RESULT_IS_NEWS_FOR), now)) return null;
  if (game.status === "cancelled") return { title: "Game over", body: "Your game was called off." };
  const winners = seats.filter(({ place }) => place === 1);
  const won = winners.some((seat) => seat.userId === userId && seat.kind !== "local");
  const verb = winners.length > 1 ? "share the win" : "wins";
  return { title: won ? "You win!" : "Game over", body: `${listNames(winners)} ${verb}! Come and see how it ended.` };
}

function lobbyWords(stored: StoredGame, userId: string, kind: AlertKind): Words | null {
  const { game, seats } = stored;
  if (game.status !== "lobby") return null;
  if (kind === "all-joined") {
    const ready = game.hostId === userId && seats.every(({ joined }) => joined);
    return ready ? { title: "Everyone has joined", body: "Your game is ready to start." } : null;
  }
  if (seatsOf(stored, userId).every(({ joined }) => joined)) return null;
  const host = memberIn(stored, game.hostId)?.name ?? "A friend";
  return {
    title: "You're invited",
    body: `${host} invites you to ${game.rematchOf ? "a rematch" : "a game of Snakes and Ladders"}.`,
  };
}

function wordsFor(stored: StoredGame, userId: string, kind: AlertKind): Words | null {
  if (kind === "invited" || kind === "all-joined") return lobbyWords(stored, userId, kind);
  return kind === "game-over" ? resultWords(stored, userId) : turnWords(stored, userId, kind);
}

/** The words for an alert, made from the game as it is now. Null once the alert is stale. */
export function noticeFor(stored: StoredGame, userId: string, kind: AlertKind): Notice | null {
  const words = wordsFor(stored, userId, kind);
  return words && { ...words, path: `/games/${stored.game.id}` };
}
