import { randomInt } from "node:crypto";
import { and, eq, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { limits } from "@/lib/contracts/limits";
import { isReservedName, skeletonOf, skeletonsInAnyCase } from "@/lib/contracts/look-alikes";
import { fail, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { withFollowUps } from "@/lib/server/platform/follow-ups";

type UsernameColumns = { username: string; usernameKey: string; usernameSkeleton: string };

const USERNAME_LOCK = 0x5369676e;
const FILLED_AT_A_TIME = 500;
const MOST_DIGITS = 6;

/** The database can't work skeletons out, so accounts from before they were stored get theirs here. */
async function fillSkeletons(): Promise<void> {
  for (;;) {
    const lacking = await db()
      .select({ id: users.id, username: users.username })
      .from(users)
      .where(and(isNotNull(users.usernameKey), isNull(users.usernameSkeleton)))
      .limit(FILLED_AT_A_TIME);
    if (lacking.length === 0) return;
    const byId = Object.fromEntries(lacking.map(({ id, username }) => [id, skeletonOf(username ?? "")]));
    await db()
      .update(users)
      .set({ usernameSkeleton: sql`${JSON.stringify(byId)}::text::jsonb ->> ${users.id}::text` })
      .where(inArray(users.id, Object.keys(byId)));
  }
}

function lookingLike(username: string): SQL | undefined {
  return and(isNotNull(users.usernameKey), inArray(users.usernameSkeleton, skeletonsInAnyCase(username)));
}

/**
 * A transaction in which `username` is free, and looks like nobody else's. Only one runs at a time, so two people
 * can't take look-alikes at once. Names that looked alike before this rule stay as they are.
 */
export async function withFreeUsername<Value>(
  username: string,
  take: (tx: Database, columns: UsernameColumns) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  await fillSkeletons();
  const columns = { username, usernameKey: usernameKey(username), usernameSkeleton: skeletonOf(username) };
  const field = "username";
  return withFollowUps(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${USERNAME_LOCK})`);
    if (await tx.$count(users, eq(users.usernameKey, columns.usernameKey)))
      return fail("username_taken", "accountFailures.username.taken", { field });
    if (await tx.$count(users, lookingLike(username)))
      return fail("username_taken", "accountFailures.username.lookAlike", { field });
    return take(tx, columns);
  });
}

/** One that is free just now, for someone who only gave a name: "Ada Lovelace" is ada.lovelace, or ada.lovelace42. */
export async function usernameFor(name: string): Promise<string> {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}|['’]/gu, "");
  const joined = words.match(/[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu)?.join(".") ?? "";
  const short = [...joined]
    .slice(0, limits.username.max - MOST_DIGITS)
    .join("")
    .replace(/\.$/, "");
  const stem = short && !isReservedName(short) ? short : "player";
  for (let tries = 0; ; tries++) {
    const digits = Math.min(1 + tries, MOST_DIGITS);
    const username = tries === 0 ? stem : `${stem}${randomInt(10 ** (digits - 1), 10 ** digits)}`;
    const taken = or(eq(users.usernameKey, usernameKey(username)), lookingLike(username));
    const isLongEnough = [...username].length >= limits.username.min;
    if (isLongEnough && !(await db().$count(users, taken))) return username;
  }
}
