import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { amongKeys, batched } from "@/db/batched";
import { db, prepared } from "@/db/client";
import { games } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { followedLinks, links, members } from "@/db/schema/members";
import type { Game, LinkKind } from "@/lib/contracts/game";
import { isUuid } from "@/lib/contracts/ids";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { kindsWhere } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadGame } from "./load";
import { noSuchGame } from "./refusals";
import { memberIds, type StoredGame } from "./stored-game";
import { gameView } from "./view";

/** A member of the game or of its group, or the holder of a link's token. */
export type Reader = { viewer: Viewer | null; watch?: string };

/** The games that a link shows, the latest to start first. Only a watch link has several: it follows rematches. */
async function gameIdsOfLink(token: string, kinds: LinkKind[]): Promise<string[]> {
  if (!/^[\w-]{22}$/.test(token)) return [];
  const rows = await db()
    .select({ id: games.id })
    .from(links)
    .leftJoin(followedLinks, eq(followedLinks.token, links.token))
    .innerJoin(games, sql`${games.id} = any(array[${links.gameId}, ${followedLinks.gameId}])`)
    .where(and(eq(links.token, token), inArray(links.kind, kinds)))
    .orderBy(sql`${games.startedAt} is null, ${games.ordinal} desc`);
  return rows.map(({ id }) => id);
}

/** The game that a link leads to, if the link is of one of these kinds and has not been turned off. */
export async function gameIdOfLink(token: string, ...kinds: LinkKind[]): Promise<string | null> {
  return (await gameIdsOfLink(token, kinds))[0] ?? null;
}

/** An invite link shows its game from the start on, so that whoever opens it too late can watch. */
async function gameIdShownByInvite(token: string): Promise<string | null> {
  const gameId = await gameIdOfLink(token, "invite");
  const open = and(
    isNotNull(games.startedAt),
    inArray(
      games.origin,
      kindsWhere((policy) => policy.invitesLatecomers),
    ),
  );
  return gameId && (await db().$count(games, and(eq(games.id, gameId), open))) > 0 ? gameId : null;
}

/** The game that the holder of this token can watch live. */
export async function gameIdToWatch(token: string): Promise<string | null> {
  return (await gameIdOfLink(token, "watch")) ?? gameIdShownByInvite(token);
}

async function isInGroupOf(gameId: string, userId: string): Promise<boolean> {
  const groupId = db().select({ id: games.groupId }).from(games).where(eq(games.id, gameId));
  return (
    (await db().$count(groupMembers, and(eq(groupMembers.userId, userId), inArray(groupMembers.groupId, groupId)))) > 0
  );
}

async function maySee({ viewer, watch }: Reader, gameId: string, userIds: Set<string>): Promise<boolean> {
  if (viewer && (userIds.has(viewer.id) || (await isInGroupOf(gameId, viewer.id)))) return true;
  if (watch === undefined) return false;
  const shown = await gameIdsOfLink(watch, ["watch", "replay"]);
  return shown.includes(gameId) || (await gameIdShownByInvite(watch)) === gameId;
}

export async function readStoredGame(reader: Reader, gameId: string): Promise<Result<StoredGame>> {
  const stored = await loadGame(gameId);
  return stored && (await maySee(reader, gameId, memberIds(stored))) ? ok(stored) : noSuchGame();
}

export async function readGame(reader: Reader, gameId: string): Promise<Result<Game>> {
  return mapResult(await readStoredGame(reader, gameId), gameView);
}

const versionsQuery = prepared((database) => {
  const userIds = database.select({ id: members.userId }).from(members).where(eq(members.gameId, games.id));
  return database
    .select({ id: games.id, version: games.version, userIds: sql<string[]>`to_json(array${userIds})` })
    .from(games)
    .where(amongKeys(games.id))
    .prepare("versions");
});

const versionOf = batched(async (keys: string[]) => {
  const rows = await versionsQuery().execute({ keys });
  return new Map(rows.map((row) => [row.id, row]));
});

/** The cheapest way to ask whether a game may be seen, and whether it has changed. */
export async function readVersion(reader: Reader, gameId: string): Promise<Result<number>> {
  const game = isUuid(gameId) && (await versionOf(gameId));
  return game && (await maySee(reader, gameId, new Set(game.userIds))) ? ok(game.version) : noSuchGame();
}
