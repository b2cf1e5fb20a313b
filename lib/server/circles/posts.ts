import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { circleGames } from "@/db/schema/circles";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { isForLittleOnes } from "@/lib/engine/traits";
import { outcomeOf } from "@/lib/games/outcome";
import { hasPassed, later } from "@/lib/server/games/clock";
import { loadGame } from "@/lib/server/games/load";
import { isOver, memberIn, type StoredGame } from "@/lib/server/games/stored-game";
import { loadGroup } from "@/lib/server/groups/stored-group";
import { type Translator, translatorFor } from "@/lib/server/i18n/translator";
import type { DeliveryResult, OutboxRow } from "@/lib/server/notifications/delivery";
import { naming } from "@/lib/server/notifications/notices";
import { deliverDue } from "@/lib/server/notifications/outbox";
import { quietHoursEnd } from "@/lib/server/notifications/quiet-hours";
import { ALL_TIME, loadStandings } from "./scores";
import { circleKey } from "./stored-circle";
import { loadWebhook, postWith } from "./webhook";

// What a circle says in its group chat, and when.

const STANDINGS_SHOWN = 8;
const NAMED_AFTER = 6 * HOUR;
const NAMED_UP_TO = 7 * DAY;

async function standingsLines(groupId: string, gameId: string, t: Translator): Promise<string[]> {
  const stored = await loadGroup(circleKey(groupId));
  if (!stored) return [];
  const [played] = await db().select().from(circleGames).where(eq(circleGames.gameId, gameId));
  const season = played?.season ?? ALL_TIME;
  const rows = (await loadStandings(db(), stored, [season]))(season).filter((row) => row.played > 0);
  const lines = rows.slice(0, STANDINGS_SHOWN).map(({ memberId, place, points }) => {
    return t("mail.post.place", { place, points, name: stored.members.find(({ id }) => id === memberId)?.name ?? "" });
  });
  return lines.length > 0 ? [t("mail.post.standings", { season }), ...lines] : [];
}

async function resultWords(
  { game, seats }: StoredGame,
  groupId: string,
  t: Translator,
): Promise<string | DeliveryResult> {
  const outcome = outcomeOf(game, seats);
  if (!outcome || outcome.kind === "called-off") return "done";
  const result =
    outcome.kind === "won"
      ? t("mail.over.body", naming(seats.filter(({ seat }) => outcome.winners.includes(seat))))
      : t(`game.outcome.${outcome.kind}`);
  return [result, ...(isForLittleOnes(game.rules) ? [] : await standingsLines(groupId, game.id, t))].join("\n");
}

/** Nobody is named in their quiet hours, or before they have had a fair time to roll. */
function waitingWords(stored: StoredGame, t: Translator): string | DeliveryResult {
  const { game, seats, now } = stored;
  if (isOver(game)) return "done";
  const patience = Math.min(NAMED_AFTER, Math.max(HOUR, (game.turnLimit ?? DAY) / 2));
  const late = seats.filter(({ waitingSince, away, userId }) => {
    const person = memberIn(stored, userId);
    if (!waitingSince || away || !person || quietHoursEnd(person, now)) return false;
    return hasPassed(later(waitingSince, patience), now) && !hasPassed(later(waitingSince, NAMED_UP_TO), now);
  });
  return late.length > 0 && !game.pausedAt ? t("mail.post.waiting", naming(late)) : { holdUntil: later(now, HOUR) };
}

/** The words to post, or what becomes of a row that has nothing to say now. */
async function wordsFor(
  stored: StoredGame,
  row: OutboxRow,
  groupId: string,
  t: Translator,
): Promise<string | DeliveryResult> {
  if (row.kind === "post-waiting") return waitingWords(stored, t);
  if (hasPassed(later(row.createdAt, DAY), stored.now)) return "done";
  if (row.kind === "post-result") return resultWords(stored, groupId, t);
  return isOver(stored.game) ? "done" : t("mail.post.started", naming(stored.seats));
}

/** A "post-waiting" row lasts as long as its game, and speaks once a day at most. */
async function deliverPost(row: OutboxRow): Promise<DeliveryResult> {
  const { groupId, gameId, kind } = row;
  const [webhook, stored] = groupId && gameId ? [await loadWebhook(groupId), await loadGame(gameId)] : [];
  if (!webhook || !stored) return "done";
  if (webhook.restUntil && webhook.restUntil > stored.now) return { holdUntil: webhook.restUntil };
  const words = await wordsFor(stored, row, webhook.groupId, translatorFor(webhook.language));
  if (words === "done" || typeof words !== "string") return words;
  const failure = await postWith(webhook, words, `/games/${gameId}`);
  if (failure === "busy" || failure === "unreachable") throw new Error(`A group chat's service is ${failure}`);
  return kind === "post-waiting" ? { holdUntil: later(stored.now, DAY) } : "done";
}

export function deliverDuePosts(): Promise<boolean> {
  return deliverDue("webhook", deliverPost);
}
