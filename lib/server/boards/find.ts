import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { boards } from "@/db/schema/boards";
import { type GalleryBoard, gallery, type NamedBoard } from "@/lib/boards/gallery";
import type { Viewer } from "@/lib/server/accounts/viewer";

/** Only a board's owner learns its share token. To anyone else, the token is its `id`. */
export type FoundBoard =
  | (GalleryBoard & { source: "gallery" })
  | (NamedBoard & { source: "mine"; shareToken: string | null })
  | (NamedBoard & { source: "shared" });

/** The viewer's saved boards, the latest change first. */
export function listMyBoards(viewer: Viewer): Promise<NamedBoard[]> {
  return db()
    .select({ id: boards.id, name: boards.name, board: boards.board })
    .from(boards)
    .where(eq(boards.ownerId, viewer.id))
    .orderBy(desc(boards.updatedAt));
}

/** A board of the gallery, one of the viewer's own, or one that is shared under this token. */
export async function findBoard(viewer: Viewer | null, id: string): Promise<FoundBoard | null> {
  const listed = gallery.find((entry) => entry.id === id);
  if (listed) return { ...listed, source: "gallery" };
  if (!/^[\w-]+$/.test(id)) return null;
  const isToken = !z.uuid().safeParse(id).success;
  const [row] = await db()
    .select()
    .from(boards)
    .where(eq(isToken ? boards.shareToken : boards.id, id));
  if (!row) return null;
  const { name, board, shareToken } = row;
  if (row.ownerId === viewer?.id) return { id: row.id, name, board, shareToken, source: "mine" };
  return isToken ? { id, name, board, source: "shared" } : null;
}

/** What a new game can be played on. `chosen` is the board that `wantedId` names, which may be in neither list. */
export async function boardChoices(
  viewer: Viewer | null,
  wantedId?: string,
): Promise<{ gallery: readonly GalleryBoard[]; mine: NamedBoard[]; chosen: NamedBoard | null }> {
  const mine = viewer ? await listMyBoards(viewer) : [];
  const found = wantedId ? await findBoard(viewer, wantedId) : null;
  return { gallery, mine, chosen: found && { id: found.id, name: found.name, board: found.board } };
}
