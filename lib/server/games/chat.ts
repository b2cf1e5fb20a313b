import { and, desc, eq, notInArray } from "drizzle-orm";
import { db } from "@/db/client";
import { messages } from "@/db/schema/members";
import type { Message } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { type Changed, changeAs } from "./change";
import { blockedBy } from "./invitees";
import { readStoredGame } from "./read";
import { unlessHost, unlessJoined } from "./refusals";
import { memberIn, type StoredGame, seatsOf } from "./stored-game";
import { chatIsOn } from "./view";

const MESSAGES_SHOWN = 200;

type Said = { text: string } | { reaction: NonNullable<Message["reaction"]> };

/** A line of chat, or a quick reaction. */
export async function postMessage(viewer: Viewer, { gameId, ...said }: GameInput & Said): Changed {
  const allowed = await checkLimit("chat", viewer.id);
  if (!allowed.ok) return allowed;
  return changeAs(viewer, gameId, (draft) => {
    const refusal =
      unlessJoined(draft, viewer.id) ?? (chatIsOn(draft) ? null : fail("forbidden", "Chat is off in this game."));
    if (refusal) return refusal;
    draft.game.chatRevision += 1;
    draft.writes.push((tx) =>
      tx.insert(messages).values({ gameId, id: draft.game.chatRevision, userId: viewer.id, ...said }),
    );
    return null;
  });
}

export function setChat(viewer: Viewer, { gameId, on }: GameInput & { on: boolean }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    draft.game.chatOn = on;
    return unlessHost(draft, viewer.id, "turn chat on or off");
  });
}

/** The name at the table, which the host may have changed. Null for someone who has been removed. */
function speakerName(stored: StoredGame, userId: string): string | null {
  return seatsOf(stored, userId).find(({ kind }) => kind !== "local")?.name ?? memberIn(stored, userId)?.name ?? null;
}

/** The latest messages, oldest first, without those of people whom the viewer has blocked or the host has removed. */
export async function readMessages(viewer: Viewer, gameId: string): Promise<Result<{ messages: Message[] }>> {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const blocked = await blockedBy(viewer.id);
  const rows = await db()
    .select()
    .from(messages)
    .where(and(eq(messages.gameId, gameId), notInArray(messages.userId, blocked)))
    .orderBy(desc(messages.id))
    .limit(MESSAGES_SHOWN);
  return ok({
    messages: rows.toReversed().flatMap(({ id, userId, text, reaction, at }) => {
      const name = speakerName(stored.value, userId);
      return name === null ? [] : [{ id, userId, name, text, reaction, at: at.toISOString() }];
    }),
  });
}
