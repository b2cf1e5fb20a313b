import { desc, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { moves } from "@/db/schema/games";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { isForLittleOnes } from "@/lib/engine/traits";
import { formatDuration } from "@/lib/i18n/duration";
import { type Language, localeOf } from "@/lib/i18n/languages";
import type { Phrase } from "@/lib/i18n/phrase";
import type { SeatRow, StoredGame } from "@/lib/server/games/stored-game";

// "Ben climbed to 84 and leads. You are on 61, with 20 hours left."

const MOVES_LOOKED_BACK = 40;

/** What one of the others did last: a ladder or a snake if it still explains where they stand. */
async function latestNews({ game, seats }: StoredGame, reader: SeatRow): Promise<Phrase | null> {
  const recent = await db()
    .select({ seat: moves.seat, to: moves.to, events: moves.events })
    .from(moves)
    .where(eq(moves.gameId, game.id))
    .orderBy(desc(moves.seq))
    .limit(MOVES_LOOKED_BACK);
  const told = recent.flatMap((move) => {
    const seat = seats[move.seat];
    const isTheirLast = recent.find((other) => other.seat === move.seat) === move;
    if (!seat || seat.userId === reader.userId || seat.resignedAt || !isTheirLast) return [];
    const jump = move.events.findLast((event) => event.type === "climbed" || event.type === "slid");
    return { seat, how: jump?.to === seat.position ? jump.type : ("stands" as const) };
  });
  const { seat, how } = told.find((one) => one.how !== "stands") ?? told[0] ?? {};
  if (!seat || !how) return null;
  const ahead = seats.every((other) => other === seat || other.resignedAt || other.position < seat.position);
  const news: Phrase = { key: `mail.news.${how}`, values: { name: seat.name, square: seat.position } };
  return { key: ahead && !isForLittleOnes(game.rules) ? "mail.news.leads" : "mail.news.plain", values: { news } };
}

/** Rounded down, so that nobody is promised time that they don't have. */
function timeLeft(deadline: Date, now: Date, language: Language): string {
  const seconds = Math.max(0, (deadline.getTime() - now.getTime()) / 1000);
  const unit = [DAY, HOUR, MINUTE].find((size) => seconds >= 2 * size) ?? 1;
  return formatDuration(localeOf(language), Math.floor(seconds / unit) * unit);
}

/** Two sentences for the player of `seat`, or none before anyone else has moved. */
export async function newsFor(stored: StoredGame, seat: SeatRow, language: Language): Promise<Phrase[]> {
  const latest = await latestNews(stored, seat);
  if (!latest) return [];
  const values = { name: seat.name, square: seat.position };
  const news: Phrase = { key: seat.kind === "local" ? "mail.news.stands" : "mail.news.you", values };
  if (!seat.deadline) return [latest, { key: "mail.news.plain", values: { news } }];
  return [latest, { key: "mail.news.timeLeft", values: { news, time: timeLeft(seat.deadline, stored.now, language) } }];
}
