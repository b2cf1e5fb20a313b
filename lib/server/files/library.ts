import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { boards } from "@/db/schema/boards";
import type { decks } from "@/db/schema/decks";
import { type Failure, ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { makeSecret } from "@/lib/server/platform/secrets";

/** Saved boards and saved decks are kept alike: each is its owner's alone, until a link to it is turned on. */
export type Library<Stored extends typeof boards | typeof decks = typeof boards | typeof decks> = {
  table: Stored;
  room: number;
  refusals: Record<"notYours" | "changed" | "full", Failure>;
};

type Contents<Stored extends Library["table"]> = Omit<Stored["$inferInsert"], "ownerId">;

function ownedBy({ table }: Library, viewer: Viewer, id: string): SQL | undefined {
  return and(eq(table.id, id), eq(table.ownerId, viewer.id));
}

async function add(tx: Database, library: Library, viewer: Viewer, contents: object): Promise<Result<{ id: string }>> {
  const { table, room, refusals } = library;
  // One person's saves queue on their own row, so that two at once can't both take the last place.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, viewer.id)).for("no key update");
  if ((await tx.$count(table, eq(table.ownerId, viewer.id))) >= room) return refusals.full;
  // `saveOn` has checked the contents against this library's table.
  const row = { ...contents, ownerId: viewer.id } as Library["table"]["$inferInsert"];
  const [added] = await tx.insert(table).values(row).returning({ id: table.id });
  return added ? ok(added) : refusals.notYours;
}

/** Without an `id` it is added. With a `revision`, it overwrites only the save that its editor began from. */
export async function saveOn<Stored extends Library["table"]>(
  given: Library<Stored>,
  viewer: Viewer,
  { id, revision }: { id?: string; revision?: number },
  contents: Contents<Stored>,
): Promise<Result<{ id: string }>> {
  const library: Library = given;
  const { table, refusals } = library;
  if (id && (await db().$count(table, ownedBy(library, viewer, id))) === 0) return refusals.notYours;
  const allowed = await checkLimit("costly", viewer.id);
  if (!allowed.ok) return allowed;
  if (!id) return (await ifOverQuota(viewer)) ?? db().transaction((tx) => add(tx, library, viewer, contents));
  const isUnchanged = revision === undefined ? undefined : eq(table.updatedAt, new Date(revision));
  const [saved] = await db().transaction((tx) =>
    tx
      .update(table)
      // Always later than before, since it also tells one save from the next.
      .set({ ...contents, updatedAt: sql`greatest(app_now(), ${table.updatedAt} + interval '1 millisecond')` })
      .where(and(ownedBy(library, viewer, id), isUnchanged))
      .returning({ id: table.id }),
  );
  return saved ? ok(saved) : refusals.changed;
}

export async function deleteFrom(library: Library, viewer: Viewer, id: string): Promise<Result> {
  const { table } = library;
  const [deleted] = await db()
    .delete(table)
    .where(ownedBy(library, viewer, id))
    .returning({ id: table.id });
  return deleted ? ok(null) : library.refusals.notYours;
}

/** Sharing twice keeps the link. Stopping ends it for good: the next one is different. */
export async function shareFrom(
  library: Library,
  viewer: Viewer,
  { id, shared }: { id: string; shared: boolean },
): Promise<Result<{ shareToken: string | null }>> {
  const { table } = library;
  const [changed] = await db()
    .update(table)
    .set({ shareToken: shared ? sql`coalesce(${table.shareToken}, ${makeSecret(16)})` : null })
    .where(ownedBy(library, viewer, id))
    .returning({ shareToken: table.shareToken });
  return changed ? ok(changed) : library.refusals.notYours;
}
