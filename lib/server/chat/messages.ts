import { and, desc, eq, getTableColumns, gte, isNotNull, isNull, notInArray, or, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { messages } from "@/db/schema/chat";
import type { Chat, Message, Speaker } from "@/lib/contracts/game";
import type { GameInput, Said } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { allowsAbsence } from "@/lib/engine/pace";
import { policyOf } from "@/lib/games/policy";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockedBy } from "@/lib/server/friends/pairs";
import { type Changed, changeAs } from "@/lib/server/games/change";
import { blockersOf } from "@/lib/server/games/invitees";
import { loadGame } from "@/lib/server/games/load";
import { readStoredGame } from "@/lib/server/games/read";
import { unlessHost, unlessJoined } from "@/lib/server/games/refusals";
import type { StoredGame } from "@/lib/server/games/stored-game";
import { chatIsOn, gameView } from "@/lib/server/games/view";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publish } from "@/lib/server/platform/broadcast";
import { changeRoom, gameRoom, groupRoom, openRoom, type Place, type Room, roomOfGame } from "./rooms";
import { inRoom, type MessageRow, type RoomKey } from "./stored-messages";
import { alertRoom, markCircleChatSeen } from "./unseen";

type Written = Pick<MessageRow, "userId" | "playerIds" | "text" | "reaction">;

/** The name that its author has in the room now, if they are still there. */
function authorName(room: Room, { userId, playerIds }: Pick<Written, "userId" | "playerIds">): string | undefined {
  if (playerIds.length === 0) return userId ? room.names.get(userId) : undefined;
  return room.players.flatMap(({ id, name }) => (playerIds.includes(id) ? name : [])).join(" + ") || undefined;
}

function messageView(row: Written & Pick<MessageRow, "id" | "at">, name: string): Message {
  const { id, userId, playerIds, text, reaction, at } = row;
  return { id, userId, playerIds, name, text, reaction, at: at.toISOString() };
}

/** Whom a user's device can write as. The first is used when it doesn't choose: the user, or all of a tablet's pupils. */
function speakersOn(room: Room, userId: string): (Speaker & Pick<Written, "playerIds">)[] {
  const held = room.players.filter((player) => player.userId === userId);
  const playerIds = room.tablets ? held.map(({ id }) => id) : [];
  const unchosen = { playerId: null, playerIds, name: authorName(room, { userId, playerIds }) ?? "" };
  const each = held.map(({ id, name }) => ({ playerId: id, playerIds: [id], name }));
  return playerIds.length === 1 ? each : [unchosen, ...each];
}

function compose(room: Room, userId: string, { playerId, ...said }: Said): Result<Written> {
  const speaker = speakersOn(room, userId).find((one) => !playerId || one.playerId === playerId);
  if (!speaker) return fail("forbidden", "gameFailures.notYourSpeaker", { field: "playerId" });
  return ok({ text: null, reaction: null, ...said, userId, playerIds: speaker.playerIds });
}

async function admit(viewer: Viewer): Promise<Result> {
  return (await ifOverQuota(viewer)) ?? checkLimit("chat", viewer.id);
}

function ifChatOff(stored: StoredGame): Failure | null {
  return chatIsOn(stored) ? null : fail("forbidden", "gameFailures.chatOff");
}

/** Only a group's members would read it there, and they see the group's chat. */
function ifChatMoved({ game }: StoredGame): Failure | null {
  return policyOf(game.origin).chatRoom === "group" ? fail("not_found", "gameFailures.chatMoved") : null;
}

async function postIn(room: Room, viewer: Viewer, said: Said): Promise<Result> {
  const written = compose(room, viewer.id, said);
  if (!written.ok) return written;
  const allowed = await admit(viewer);
  if (!allowed.ok) return allowed;
  const row = { ...room.key, ...written.value };
  const posted = await changeRoom(room.key, async (tx, id) => {
    if (row.text) await alertRoom(tx, room, viewer.id);
    await tx.insert(messages).values({ ...row, id });
  });
  return mapResult(posted, () => null);
}

export async function postToCircle(
  viewer: Viewer,
  { circleId, ...said }: { circleId: string } & Said,
): Promise<Result> {
  const room = await openRoom(viewer, { circleId });
  return room.ok ? postIn(room.value, viewer, said) : room;
}

/** A line of chat or a quick reaction, to the room that the game shows. A game's own chat also goes out on the stream. */
export async function postMessage(viewer: Viewer, { gameId, ...said }: GameInput & Said): Changed {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const shown = await roomOfGame(viewer, stored.value);
  if ("groupId" in shown.key) {
    const posted = ifChatOff(stored.value) ?? (await postIn(shown, viewer, said));
    return mapResult(posted, () => ({ game: gameView(stored.value), moves: [] }));
  }
  const allowed = await admit(viewer);
  if (!allowed.ok) return allowed;
  return changeAs(viewer, gameId, async (draft) => {
    const room = gameRoom(draft);
    const written =
      ifChatMoved(draft) ?? unlessJoined(draft, viewer.id) ?? ifChatOff(draft) ?? compose(room, viewer.id, said);
    if (!written.ok) return written;
    draft.game.chatRevision += 1;
    const row = { ...written.value, gameId, id: draft.game.chatRevision, at: draft.now };
    draft.writes.push((tx) => tx.insert(messages).values(row));
    if (row.text && policyOf(draft.game.origin).alerts && allowsAbsence(draft.game.turnLimit))
      draft.writes.push((tx) => alertRoom(tx, room, viewer.id, row.at));
    const everyone = [...room.names.keys()];
    const blockers = await blockersOf(viewer.id, everyone);
    const hearers = everyone.filter((userId) => !blockers.has(userId));
    const message = messageView(row, authorName(room, row) ?? viewer.name);
    draft.afterwards.push(() => publish(hearers, "chat", { gameId, message }));
    return null;
  });
}

export function setChat(viewer: Viewer, { gameId, on }: GameInput & { on: boolean }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    draft.game.chatOn = on;
    return unlessHost(draft, viewer.id, "chat");
  });
}

/** Oldest first, without those from the devices of people whom the reader has blocked. */
async function latestMessages(room: Room, readerId: string, which?: SQL): Promise<Message[]> {
  const unblocked = or(isNull(messages.userId), notInArray(messages.userId, blockedBy(readerId)));
  const rows = await db()
    .select({ ...getTableColumns(messages), accountName: users.displayName })
    .from(messages)
    .leftJoin(users, eq(users.id, messages.userId))
    .where(and(inRoom(room.key), unblocked, which))
    .orderBy(desc(messages.id))
    .limit(limits.messagesShown);
  return rows.toReversed().flatMap((row) => {
    const name = authorName(room, row) ?? (room.showsFormer && row.playerIds.length === 0 && row.accountName);
    return name ? messageView(row, name) : [];
  });
}

export async function readChat(viewer: Viewer, place: Place): Promise<Result<Chat>> {
  const opened = await openRoom(viewer, place);
  if (!opened.ok) return opened;
  const room = opened.value;
  const allowed = "groupId" in room.key ? await checkLimit("read-circle", viewer.id) : ok(null);
  if (!allowed.ok) return allowed;
  if ("groupId" in room.key) await markCircleChatSeen(viewer.id, room.key.groupId);
  return ok({
    messages: await latestMessages(room, viewer.id),
    speakers: speakersOn(room, viewer.id).map(({ playerId, name }) => ({ playerId, name })),
  });
}

/** What others have written since then, for an alert. Nothing for someone who is no longer in the room. */
export async function readUnseen(userId: string, key: RoomKey, since: Date): Promise<Message[]> {
  const stored = "gameId" in key ? await loadGame(key.gameId) : null;
  const room = "groupId" in key ? await groupRoom(key.groupId) : stored && chatIsOn(stored) ? gameRoom(stored) : null;
  if (!room?.names.has(userId)) return [];
  const said = await latestMessages(room, userId, and(gte(messages.at, since), isNotNull(messages.text)));
  const suspended = await suspendedAmong(said.flatMap((message) => message.userId ?? []));
  // Whoever writes has read what came before.
  const unanswered = said.slice(said.findLastIndex((message) => message.userId === userId) + 1);
  return unanswered.filter((message) => !suspended.has(message.userId ?? ""));
}

export async function findMessage(viewer: Viewer, place: Place, id: number): Promise<Result<MessageRow | undefined>> {
  const room = await openRoom(viewer, place);
  if (!room.ok) return room;
  const wanted = and(inRoom(room.value.key), eq(messages.id, id));
  return ok((await db().select().from(messages).where(wanted))[0]);
}

/** From every room that has any of the messages that `which` picks. */
export async function takeDownMessages(which: SQL | undefined): Promise<Result> {
  const { gameId, groupId } = messages;
  for (const found of await db().selectDistinct({ gameId, groupId }).from(messages).where(which)) {
    const key = found.gameId ? { gameId: found.gameId } : { groupId: String(found.groupId) };
    const changed = await changeRoom(key, (tx) => tx.delete(messages).where(and(inRoom(key), which)));
    if (!changed.ok && changed.error.code !== "not_found") return changed;
  }
  return ok(null);
}
