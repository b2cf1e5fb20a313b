import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games } from "@/db/schema/games";
import { links } from "@/db/schema/members";
import { type Failure, fail } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";

export function signUpClosed(): Failure {
  return fail("signup_closed", "accountFailures.signUpClosed");
}

/** A link to a running game counts too: a guest who lost their cookie comes back through it. */
async function isLiveInvite(database: Database, token: string | undefined): Promise<boolean> {
  if (!token || !/^[\w-]+$/.test(token)) return false;
  const found = await database
    .select({ id: games.id })
    .from(links)
    .innerJoin(games, eq(games.id, links.gameId))
    .where(and(eq(links.token, token), eq(links.kind, "invite"), inArray(games.status, ["lobby", "playing"])));
  return found.length > 0;
}

export async function admitsGuest(database: Database, invite: string | undefined): Promise<boolean> {
  return runtime().settings.SIGNUP === "open" || isLiveInvite(database, invite);
}

/** The first account needs no invitation, since there is nobody yet to send one. */
export async function admitsAccount(database: Database, invite: string | undefined): Promise<boolean> {
  if (await admitsGuest(database, invite)) return true;
  const accounts = await database.select({ id: users.id }).from(users).where(isNotNull(users.usernameKey)).limit(1);
  return accounts.length === 0;
}
