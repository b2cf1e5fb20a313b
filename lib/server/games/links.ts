import { and, eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { links } from "@/db/schema/members";
import type { LinkKind } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { makeSecret } from "@/lib/server/platform/secrets";
import { changeAs } from "./change";
import { readStoredGame } from "./read";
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

/** Every player may pass a link on. Someone who is only invited sees none. */
export async function readLinks(viewer: Viewer, { gameId }: GameInput): Promise<Result<GameLinks>> {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const rows = unlessJoined(stored.value, viewer.id)
    ? []
    : await db().select().from(links).where(eq(links.gameId, gameId));
  const tokenOf = (kind: LinkKind): string | null => rows.find((link) => link.kind === kind)?.token ?? null;
  return ok({ invite: tokenOf("invite"), watch: tokenOf("watch"), replay: tokenOf("replay") });
}

function unlessMaySet(stored: StoredGame, userId: string, kind: LinkKind): Failure | null {
  if (kind !== "replay") return unlessHost(stored, userId, `change the ${kind} link`);
  return (
    unlessJoined(stored, userId) ??
    (isOver(stored.game) ? null : fail("wrong_moment", "A replay can be shared once the game is over."))
  );
}

/** Turning a link off revokes it for good: turning it on again makes a new one. */
export async function setLink(
  viewer: Viewer,
  { gameId, kind, on }: GameInput & { kind: LinkKind; on: boolean },
): Promise<Result<GameLinks>> {
  const changed = await changeAs(viewer, gameId, (draft) => {
    draft.writes.push((tx) =>
      on ? insertLink(tx, gameId, kind) : tx.delete(links).where(and(eq(links.gameId, gameId), eq(links.kind, kind))),
    );
    return unlessMaySet(draft, viewer.id, kind);
  });
  return changed.ok ? readLinks(viewer, { gameId }) : changed;
}
