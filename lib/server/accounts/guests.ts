import { randomUUID } from "node:crypto";
import { and, eq, isNotNull } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { groupMembers } from "@/db/schema/groups";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsGuest, refuseNewcomer } from "./admission";
import type { Person } from "./person";
import { openSession, type SignedIn, type Visitor } from "./sessions";

/** The name of a guest who went straight into a game without typing one. */
export const UNNAMED_GUEST = standInNames.guest;

export type NewGuest = { name: string; timeZone?: string; invite?: string };

/** A guest is a user with no username or password, so only a session or a private link lets them in. */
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

/** A guest who holds a pupil's name is a class's tablet and not a person, so it is neither merged nor signed in elsewhere. */
export async function ifTablet({ id, username }: Person, database: Database = db()): Promise<Failure | null> {
  const borrowed = and(eq(groupMembers.holderId, id), isNotNull(groupMembers.heldUntil));
  const isTablet = username === null && (await database.$count(groupMembers, borrowed)) > 0;
  return isTablet ? fail("forbidden", "accountFailures.tablet") : null;
}
