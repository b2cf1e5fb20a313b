import { DAY } from "@/lib/contracts/limits";
import { outcomeOf } from "@/lib/games/outcome";
import type { Language } from "@/lib/i18n/languages";
import type { Phrase, Values } from "@/lib/i18n/phrase";
import { hasPassed, later } from "@/lib/server/games/clock";
import { type AlertKind, memberIn, type SeatRow, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import { translatorFor } from "@/lib/server/i18n/translator";
import type { AlertText } from "./delivery";
import { newsFor } from "./news";

type Words = { title: Phrase["key"]; body: Phrase["key"]; values?: Values };

const RESULT_IS_NEWS_FOR = 3 * DAY;
const NAMES_LISTED = 3;

const turnAlerts = {
  "your-turn": { title: "mail.turn.title", body: "mail.turn.body" },
  nudged: { title: "mail.reminder.title", body: "mail.reminder.body" },
  "time-nearly-up": { title: "mail.nearlyUp.title", body: "mail.nearlyUp.body" },
} as const;

export const turnKinds = ["your-turn", "nudged", "time-nearly-up"] as const;

export function isAboutTurn(kind: AlertKind): boolean {
  return kind in turnAlerts;
}

export function seatToMove(stored: StoredGame, userId: string): SeatRow | undefined {
  return seatsOf(stored, userId).find(({ waitingSince, away }) => waitingSince && !away);
}

export function naming(seats: SeatRow[]): Values {
  const names = seats.slice(0, NAMES_LISTED).map(({ name }) => name);
  const more: Phrase = { key: "common.others", values: { count: seats.length - names.length } };
  return { count: seats.length, names: seats.length > names.length ? [...names, more] : names };
}

function turnWords(stored: StoredGame, userId: string, kind: keyof typeof turnAlerts): Words | null {
  const seat = seatToMove(stored, userId);
  if (!seat || stored.game.pausedAt) return null;
  // Past its warning time a seat has none. If it has one again, this alert was for an earlier turn.
  if (kind === "time-nearly-up" && seat.warnAt) return null;
  const others = stored.seats.filter((other) => other.userId !== userId && !other.resignedAt);
  return { ...turnAlerts[kind], values: naming(others) };
}

function resultWords({ game, seats, now }: StoredGame, userId: string): Words | null {
  if (!game.endedAt || hasPassed(later(game.endedAt, RESULT_IS_NEWS_FOR), now)) return null;
  const outcome = outcomeOf(game, seats);
  if (!outcome) return null;
  if (outcome.kind === "called-off") return { title: "mail.over.title", body: "mail.over.calledOff" };
  if (outcome.kind !== "won") return { title: `game.outcome.${outcome.kind}`, body: "mail.over.together" };
  const winners = seats.filter(({ seat }) => outcome.winners.includes(seat));
  const won = winners.some((seat) => seat.userId === userId && seat.kind !== "local");
  return { title: won ? "mail.over.youWin" : "mail.over.title", body: "mail.over.body", values: naming(winners) };
}

function lobbyWords(stored: StoredGame, userId: string, kind: AlertKind): Words | null {
  const { game, seats } = stored;
  if (game.status !== "lobby") return null;
  if (kind === "all-joined") {
    const ready = game.hostId === userId && seats.every(({ joined }) => joined);
    return ready ? { title: "mail.joined.title", body: "mail.joined.body" } : null;
  }
  if (seatsOf(stored, userId).every(({ joined }) => joined)) return null;
  // Whoever asks for a rematch needn't be its host.
  if (game.rematchOf)
    return {
      title: "mail.invited.title",
      body: "mail.invited.rematch",
      values: naming(seats.filter((seat) => seat.userId !== userId)),
    };
  const host: Values[string] = memberIn(stored, game.hostId)?.name ?? { key: "mail.invited.someone" };
  return { title: "mail.invited.title", body: "mail.invited.game", values: { host } };
}

function wordsFor(stored: StoredGame, userId: string, kind: AlertKind): Words | null {
  if (kind === "invited" || kind === "all-joined") return lobbyWords(stored, userId, kind);
  return kind === "game-over" ? resultWords(stored, userId) : turnWords(stored, userId, kind);
}

/** The words for an alert, made from the game as it is now. Null once the alert is stale. */
export async function noticeFor(
  stored: StoredGame,
  userId: string,
  kind: AlertKind,
  language: Language,
): Promise<AlertText | null> {
  const words = wordsFor(stored, userId, kind);
  if (!words) return null;
  const t = translatorFor(language);
  const seat = isAboutTurn(kind) && seatToMove(stored, userId);
  const news = seat ? await newsFor(stored, seat, language) : [];
  // The title says that it is their turn, so news takes the place of saying it again.
  const opening = kind === "your-turn" && news.length > 0 ? [] : [t(words.body, words.values)];
  const body = [...opening, ...news.map(({ key, values }) => t(key, values))].join(" ");
  return { title: t(words.title), body, path: `/games/${stored.game.id}`, language };
}
