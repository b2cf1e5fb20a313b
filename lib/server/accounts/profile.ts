import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { ProfileChange } from "@/lib/contracts/accounts";
import { ok, type Result } from "@/lib/contracts/result";
import { refreshSeatsOf } from "@/lib/server/games/players";
import { checkLimit } from "@/lib/server/limits/check-limit";
import type { Viewer } from "./viewer";

/** A new name shows in every game. A new token is a wish for games to come, since each table needs distinct ones. */
export async function changeProfile(viewer: Viewer, { name, token }: ProfileChange): Promise<Result> {
  const allowed = await checkLimit("profile-change", viewer.id);
  if (!allowed.ok) return allowed;
  await db()
    .update(users)
    .set({ displayName: name, tokenColour: token?.colour ?? null, tokenShape: token?.shape ?? null })
    .where(eq(users.id, viewer.id));
  if (name !== viewer.name) await refreshSeatsOf(viewer.id);
  return ok(null);
}
