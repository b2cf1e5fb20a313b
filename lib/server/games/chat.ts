import { and, desc, eq, notInArray } from "drizzle-orm";
import { db } from "@/db/client";
import { messages } from "@/db/schema/members";
import type { Said } from "@/lib/contracts/circles";
import type { Message } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readCircleMessages, sayInCircle } from "@/lib/server/circles/chat";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publish } from "@/lib/server/platform/broadcast";
import { type Changed, changeAs } from "./change";
import { blockedBy, blockersOf } from "./invitees";
import { readStoredGame } from "./read";
import { unlessHost, unlessJoined } from "./refusals";
import { circleIdOf, memberIds, memberIn, type StoredGame, seatsOf } from "./stored-game";
import { chatIsOn, gameView } from "./view";

type MessageRow = typeof messages.$inferSelect;

function ifChatOff(stored: StoredGame): Failure | null {
  return chatIsOn(stored) ? null : fail("forbidden", "gameFailures.chatOff");
}

/** A line of chat, or a quick reaction. In a circle's game it goes to the circle's chat. */
export async function postMessage(viewer: Viewer, { gameId, ...said }: GameInput & Said): Changed {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const circleId = circleIdOf(stored.value.game);
  if (circleId) {
    // Also for a member who sits this game out.
    const posted = ifChatOff(stored.value) ?? (await sayInCircle(viewer, { circleId, ...said }));
    return mapResult(posted, () => ({ game: gameView(stored.value), moves: [] }));
  }
  const allowed = (await ifOverQuota(viewer)) ?? (await checkLimit("chat", viewer.id));
  if (!allowed.ok) return allowed;
  return changeAs(viewer, gameId, async (draft) => {
    const refusal = unlessJoined(draft, viewer.id) ?? ifChatOff(draft);
    if (refusal) return refusal;
    draft.game.chatRevision += 1;
    const row = {
      gameId,
      id: draft.game.chatRevision,
      userId: viewer.id,
      text: null,
      reaction: null,
      ...said,
      at: draft.now,
    };
    draft.writes.push((tx) => tx.insert(messages).values(row));
    const everyone = [...memberIds(draft)];
    const blockers = await blockersOf(viewer.id, everyone);
    const hearers = everyone.filter((userId) => !blockers.has(userId));
    const message = messageView(draft, row);
    if (message) draft.afterwards.push(() => publish(hearers, "chat", { gameId, message }));
    return null;
  });
}

export function setChat(viewer: Viewer, { gameId, on }: GameInput & { on: boolean }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    draft.game.chatOn = on;
    return unlessHost(draft, viewer.id, "chat");
  });
}

/** Under the name that its speaker has in this game, which the host may have changed. Null if they have been removed. */
function messageView(stored: StoredGame, { id, userId, text, reaction, at }: MessageRow): Message | null {
  const theirs = seatsOf(stored, userId);
  // A class's tablet has no name but those of its pupils.
  const pupils = stored.game.lessonId && theirs.length > 0 ? theirs.map((seat) => seat.name).join(" + ") : undefined;
  const name = pupils ?? theirs.find(({ kind }) => kind !== "local")?.name ?? memberIn(stored, userId)?.name;
  return name === undefined ? null : { id, userId, name, text, reaction, at: at.toISOString() };
}

/** The latest messages, oldest first, without those of people whom the viewer has blocked or the host has removed. */
export async function readMessages(viewer: Viewer, gameId: string): Promise<Result<{ messages: Message[] }>> {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const circleId = circleIdOf(stored.value.game);
  const ofCircle = circleId ? await readCircleMessages(viewer, { circleId }) : null;
  // Someone who has left the circle still sees the game, but not the circle's chat.
  if (ofCircle && (ofCircle.ok || ofCircle.error.code !== "not_found")) return ofCircle;
  const blocked = await blockedBy(viewer.id);
  const rows = await db()
    .select()
    .from(messages)
    .where(and(eq(messages.gameId, gameId), notInArray(messages.userId, blocked)))
    .orderBy(desc(messages.id))
    .limit(limits.messagesShown);
  return ok({ messages: rows.toReversed().flatMap((row) => messageView(stored.value, row) ?? []) });
}
