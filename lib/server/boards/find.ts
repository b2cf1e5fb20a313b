import { desc, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { boards } from "@/db/schema/boards";
import { gallery, type NamedBoard } from "@/lib/boards/gallery";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { PageLanguage } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { translatorFor } from "@/lib/server/i18n/translator";

/** Only a board's owner learns its link token. To anyone else, the token is its `id`. */
export type FoundBoard = NamedBoard &
  ({ source: "gallery" | "shared" } | { source: "mine"; shareToken: string | null; revision: number });

export function galleryIn(language: PageLanguage): (NamedBoard & { blurb: string })[] {
  const t = translatorFor(language);
  return gallery.map((entry) => ({
    ...entry,
    name: t(`boards.gallery.${entry.id}.name`),
    blurb: t(`boards.gallery.${entry.id}.blurb`),
  }));
}

/** The viewer's saved boards, the latest change first. */
export function listMyBoards(viewer: Viewer): Promise<NamedBoard[]> {
  return db()
    .select({ id: boards.id, name: boards.name, board: boards.board, rules: boards.rules })
    .from(boards)
    .where(eq(boards.ownerId, viewer.id))
    .orderBy(desc(boards.updatedAt));
}

/** A board of the gallery, one of the viewer's own, or one that is shared under this link token. */
export async function findBoard(viewer: Viewer | null, id: string, language: PageLanguage): Promise<FoundBoard | null> {
  const listed = gallery.some((entry) => entry.id === id) && galleryIn(language).find((entry) => entry.id === id);
  if (listed) return { ...listed, source: "gallery" };
  if (!/^[\w-]+$/.test(id)) return null;
  const [row] = await db()
    .select()
    .from(boards)
    .where(eq(isUuid(id) ? boards.id : boards.shareToken, id));
  if (!row) return null;
  const { name, board, rules, shareToken } = row;
  if (row.ownerId !== viewer?.id) return isUuid(id) ? null : { id, name, board, rules, source: "shared" };
  return { id: row.id, name, board, rules, shareToken, revision: row.updatedAt.getTime(), source: "mine" };
}

/** For the API, which speaks English. */
export async function viewBoard(viewer: Viewer, id: string): Promise<Result<{ board: FoundBoard }>> {
  const board = await findBoard(viewer, id, "en");
  return board ? ok({ board }) : fail("not_found", "boardFailures.notYours");
}

/** What a new game can be played on. `chosen` is the board that `wantedId` names, which may be in neither list. */
export async function boardChoices(
  viewer: Viewer | null,
  language: PageLanguage,
  wantedId?: string,
): Promise<{ gallery: (NamedBoard & { blurb: string })[]; mine: NamedBoard[]; chosen: NamedBoard | null }> {
  const mine = viewer ? await listMyBoards(viewer) : [];
  const found = wantedId ? await findBoard(viewer, wantedId, language) : null;
  const chosen = found && { id: found.id, name: found.name, board: found.board, rules: found.rules };
  return { gallery: galleryIn(language), mine, chosen };
}
