import { randomUUID } from "node:crypto";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { ok, type Result } from "@/lib/contracts/result";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsGuest, refuseNewcomer } from "./admission";
import { openSession, type SignedIn, type Visitor } from "./sessions";

/** The name of a guest who went straight into a game without typing one. */
export const UNNAMED_GUEST = standInNames.guest;

export type NewGuest = { name: string; timeZone?: string; invite?: string };

/** A guest is a user with no username or password, so their session is their only way in. */
export async function createGuest(visitor: Visitor, { name, timeZone, invite }: NewGuest): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  if (!(await admitsGuest(db(), invite))) return refuseNewcomer();
  const id = randomUUID();
  return db().transaction(async (tx) => {
    await tx.insert(users).values({ id, displayName: name, timeZone });
    return ok(await openSession(tx, id, visitor));
  });
}
