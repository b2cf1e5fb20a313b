import { and, eq, gt, inArray, isNotNull, isNull, type SQL } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { circles } from "@/db/schema/circles";
import { games } from "@/db/schema/games";
import { groups } from "@/db/schema/groups";
import { links } from "@/db/schema/members";
import { ownerLinks, siteChoices, suspensions } from "@/db/schema/owner";
import { type SignUpMode, signUpModes } from "@/lib/contracts/owner";
import { type Failure, fail } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import { hashSecret } from "@/lib/server/platform/secrets";

/** The stricter of the server's setting and the owner's choice, so that neither can open what the other closed. */
export async function readSignUpMode(database: Database = db()): Promise<SignUpMode> {
  const [chosen] = await database.select().from(siteChoices).where(eq(siteChoices.name, "sign-up"));
  return signUpModes.findLast((mode) => mode === chosen?.value || mode === runtime().settings.SIGNUP) ?? "open";
}

export function ownerLinkWith(token: string): SQL | undefined {
  return and(eq(ownerLinks.secretHash, hashSecret(token)), gt(ownerLinks.expiresAt, databaseNow));
}

export async function isOwnerLink(token: string, database: Database = db()): Promise<boolean> {
  return (await database.$count(ownerLinks, ownerLinkWith(token))) > 0;
}

/** Why a newcomer was turned away: the owner takes nobody, the site has no account yet, or they need an invitation. */
export async function refuseNewcomer(database: Database = db()): Promise<Failure> {
  const closed = await ifClosed(database);
  if (closed) return closed;
  const [account] = await database.select({ id: users.id }).from(users).where(isNotNull(users.usernameKey)).limit(1);
  return fail("signup_closed", account ? "accountFailures.signUpClosed" : "accountFailures.needsOwnerLink");
}

export async function ifClosed(database: Database): Promise<Failure | null> {
  return (await readSignUpMode(database)) === "closed" ? fail("signup_closed", "ownerFailures.closed") : null;
}

/** To a game or a circle. A link to a running game counts too: a guest who lost their cookie comes back through it. */
async function isLiveInvite(database: Database, token: string | undefined): Promise<boolean> {
  if (!token || !/^[\w-]+$/.test(token)) return false;
  const found = await database
    .select({ id: games.id })
    .from(links)
    .innerJoin(games, eq(games.id, links.gameId))
    // Or someone who was suspended would come back through their own link.
    .leftJoin(suspensions, eq(suspensions.userId, games.hostId))
    .where(
      and(
        eq(links.token, token),
        eq(links.kind, "invite"),
        inArray(games.status, ["lobby", "playing"]),
        isNull(suspensions.userId),
      ),
    );
  if (found.length > 0) return true;
  const circle = await database
    .select({ id: groups.id })
    .from(circles)
    .innerJoin(groups, eq(groups.id, circles.groupId))
    .leftJoin(suspensions, eq(suspensions.userId, groups.ownerId))
    .where(and(eq(circles.inviteToken, token), isNull(suspensions.userId)));
  return circle.length > 0;
}

export async function admitsGuest(database: Database, invite: string | undefined): Promise<boolean> {
  const mode = await readSignUpMode(database);
  return mode === "open" || (mode === "invite" && isLiveInvite(database, invite));
}

/** The owner's link counts as an invitation, and is the only one that a new site has. */
export async function admitsAccount(database: Database, invite: string | undefined): Promise<boolean> {
  return (await admitsGuest(database, invite)) || (invite !== undefined && isOwnerLink(invite, database));
}
