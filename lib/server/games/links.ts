import { eq, or, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { followedLinks, links } from "@/db/schema/members";
import type { LinkKind } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { mayShare, policyOf } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { makeSecret } from "@/lib/server/platform/secrets";
import { changeAs } from "./change";
import { readGame } from "./read";
import { unlessHost, unlessJoined } from "./refusals";
import { isOver, type StoredGame } from "./stored-game";

/** Each link's token, or null while it is off. */
export type GameLinks = Record<LinkKind, string | null>;

export async function insertLink(tx: Database, gameId: string, kind: LinkKind): Promise<void> {
  await tx
    .insert(links)
    .values({ token: makeSecret(16), gameId, kind })
    .onConflictDoNothing();
}

/** A game's own links, and a watch link that followed it from the game before. */
function linksOf(database: Database, gameId: string): Promise<(typeof links.$inferSelect)[]> {
  const followed = database
    .select({ token: followedLinks.token })
    .from(followedLinks)
    .where(eq(followedLinks.gameId, gameId));
  return database
    .select()
    .from(links)
    .where(or(eq(links.gameId, gameId), eq(links.token, sql`${followed}`)));
}

async function tokenOfLink(tx: Database, gameId: string, kind: LinkKind): Promise<string | undefined> {
  return (await linksOf(tx, gameId)).find((link) => link.kind === kind)?.token;
}

/** Lets a game's watch link show its rematch too, so that a projector needs no new one. */
export async function passWatchLinkOn(tx: Database, gameId: string, rematchId: string): Promise<void> {
  const token = await tokenOfLink(tx, gameId, "watch");
  if (!token || (await tokenOfLink(tx, rematchId, "watch"))) return;
  const stillOn = await tx.select().from(links).where(eq(links.token, token)).for("key share");
  if (stillOn.length > 0) await tx.insert(followedLinks).values({ gameId: rematchId, token });
}

/** Turning a watch link off ends it for every game that it shows. */
async function switchLink(tx: Database, gameId: string, kind: LinkKind, on: boolean): Promise<void> {
  const token = await tokenOfLink(tx, gameId, kind);
  if (on && !token) await insertLink(tx, gameId, kind);
  if (!on && token) await tx.delete(links).where(eq(links.token, token));
}

/** Someone who may not share the game sees none. */
export async function readLinks(viewer: Viewer, { gameId }: GameInput): Promise<Result<GameLinks>> {
  const game = await readGame({ viewer }, gameId);
  if (!game.ok) return game;
  const rows = mayShare(game.value, viewer.id) ? await linksOf(db(), gameId) : [];
  const tokenOf = (kind: LinkKind): string | null => rows.find((link) => link.kind === kind)?.token ?? null;
  return ok({ invite: tokenOf("invite"), watch: tokenOf("watch"), replay: tokenOf("replay") });
}

function unlessMaySet(stored: StoredGame, userId: string, kind: LinkKind): Failure | null {
  // Once the host's account is gone, the links are every player's to look after.
  if (kind !== "replay" && stored.game.hostId === null) return unlessJoined(stored, userId);
  if (policyOf(stored.game.origin).sharedBy === "host" && stored.game.hostId !== userId)
    return fail("forbidden", "groupFailures.teacherOnly");
  if (kind !== "replay") return unlessHost(stored, userId, `${kind}Link`);
  return (
    unlessJoined(stored, userId) ?? (isOver(stored.game) ? null : fail("wrong_moment", "gameFailures.replayLater"))
  );
}

/** Turning a link off revokes it for good: turning it on again makes a new one. */
export async function setLink(
  viewer: Viewer,
  { gameId, kind, on }: GameInput & { kind: LinkKind; on: boolean },
): Promise<Result<GameLinks>> {
  const changed = await changeAs(viewer, gameId, (draft) => {
    draft.writes.push((tx) => switchLink(tx, gameId, kind, on));
    return unlessMaySet(draft, viewer.id, kind);
  });
  return changed.ok ? readLinks(viewer, { gameId }) : changed;
}
