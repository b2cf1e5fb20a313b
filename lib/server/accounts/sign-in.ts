import { and, eq, gt, isNull, or } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import type { SignIn } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { limitGuesses } from "@/lib/server/limits/guesses";
import { passwordMatches } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";
import { ifSuspended } from "./suspension";

export function signIn(visitor: Visitor, { username, password }: SignIn): Promise<Result<SignedIn>> {
  const account = usernameKey(username);
  const wrong = fail("wrong_credentials", "accountFailures.noMatch");
  return limitGuesses({ account, address: visitor.address }, async () => {
    const [user] = await db().select().from(users).where(eq(users.usernameKey, account));
    if (!(await passwordMatches(password, user?.passwordHash)) || !user?.passwordHash) return wrong;
    const unchanged = and(
      eq(users.id, user.id),
      eq(users.passwordHash, user.passwordHash),
      or(isNull(users.passwordExpiresAt), gt(users.passwordExpiresAt, databaseNow)),
    );
    return db().transaction(async (tx) => {
      // Checking took a while. A password change in that time ended all sessions, and this one must not slip past it.
      const [current] = await tx.select({ id: users.id }).from(users).where(unchanged).for("share");
      if (!current) return wrong;
      return (await ifSuspended(tx, current.id)) ?? ok(await openSession(tx, current.id, visitor));
    });
  });
}
