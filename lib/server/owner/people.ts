import { desc, eq, exists, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { members } from "@/db/schema/members";
import { owners, suspensions } from "@/db/schema/owner";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { issueHandedToken } from "@/lib/server/accounts/mail-tokens";
import { type Person, personColumns, toPerson } from "@/lib/server/accounts/person";
import { listLargest } from "@/lib/server/accounts/quota";
import { withFollowUps } from "@/lib/server/platform/follow-ups";
import { beginDeletion } from "@/lib/server/top/deletion";
import { markSuspended } from "@/lib/server/top/suspension";
import { logOwnerAct } from "./owner-log";
import { forOwner } from "./ownership";

/** A person as the owner sees them. */
export type Listed = Person & { owner: boolean; suspended: boolean };
export type PeoplePage = { people: (Listed & { joinedAt: string; games: number })[]; more: boolean };
export type LargeAccount = { person: Listed; bytes: number; quota: number };

const PAGE = 30;
const LARGEST_SHOWN = 5;

export function listedColumns(): typeof personColumns & Record<"owner" | "suspended", SQL<boolean>> {
  const among = (table: typeof owners | typeof suspensions): SQL<boolean> =>
    exists(db().select().from(table).where(eq(table.userId, users.id))).mapWith(Boolean);
  return { ...personColumns, owner: among(owners), suspended: among(suspensions) };
}

function matching(search: string): SQL | undefined {
  const wanted = search.trim().replace(/^@/, "").normalize("NFC").toLowerCase();
  // The database's own lower case may know only the Latin alphabet, so the text is also tried as it was typed.
  const has = (text: SQL): SQL => sql`(strpos(lower(${text}), ${wanted}) > 0 or strpos(${text}, ${search}) > 0)`;
  return wanted ? or(has(sql`${users.usernameKey}`), has(sql`${users.displayName}`)) : undefined;
}

/** Accounts before guests, and the newest first. `search` is any part of a username or a name. */
export async function listPeople(search: string, page: number): Promise<PeoplePage> {
  const rows = await db()
    .select({
      ...listedColumns(),
      joinedAt: users.createdAt,
      games: db().$count(members, eq(members.userId, users.id)),
    })
    .from(users)
    .where(matching(search))
    .orderBy(desc(isNotNull(users.usernameKey)), desc(users.createdAt), users.id)
    .limit(PAGE + 1)
    .offset(page * PAGE);
  const people = rows.slice(0, PAGE).map((row) => ({ ...toPerson(row), joinedAt: row.joinedAt.toISOString() }));
  return { people, more: rows.length > PAGE };
}

/** Those who store the most, guests included. */
export async function listLargestAccounts(): Promise<LargeAccount[]> {
  const largest = await listLargest(LARGEST_SHOWN);
  const ids = largest.map(({ userId }) => userId);
  const rows = await db().select(listedColumns()).from(users).where(inArray(users.id, ids));
  return largest.flatMap(({ userId, ...usage }) =>
    rows.filter(({ id }) => id === userId).map((row) => ({ person: toPerson(row), ...usage })),
  );
}

/** Owners are left to the command line, so that none can lock another out, or the site out of its last. */
async function findSubject(database: Database, userId: string): Promise<Result<Listed>> {
  const [row] = await database.select(listedColumns()).from(users).where(eq(users.id, userId));
  if (!row) return fail("not_found", "ownerFailures.gone");
  return row.owner ? fail("forbidden", "ownerFailures.isOwner") : ok(toPerson(row));
}

/** Gives the path of a link at which they choose a new password. Nothing changes until they do. */
export const makeResetLink = forOwner(async (owner, { userId }: { userId: string }) => {
  const subject = await findSubject(db(), userId);
  if (!subject.ok) return subject;
  if (subject.value.username === null) return fail("wrong_moment", "ownerFailures.guestHasNoPassword");
  await logOwnerAct(db(), { ownerId: owner.id, act: "resetLink", subjectId: userId });
  return ok(`/recover/${await issueHandedToken(userId)}`);
});

export const setSuspended = forOwner((owner, { userId, on }: { userId: string; on: boolean }) =>
  withFollowUps(async (tx): Promise<Result> => {
    const subject = await findSubject(tx, userId);
    if (!subject.ok) return subject;
    if (await markSuspended(tx, userId, on))
      await logOwnerAct(tx, { ownerId: owner.id, act: on ? "suspended" : "reinstated", subjectId: userId });
    return ok(null);
  }),
);

/** As if they had deleted it themselves, except that the log keeps who it was. */
export const deletePerson = forOwner(async (owner, { userId }: { userId: string }): Promise<Result> => {
  const subject = await findSubject(db(), userId);
  // The reply to the first press may have been lost.
  if (!subject.ok) return subject.error.code === "not_found" ? ok(null) : subject;
  const { username, name } = subject.value;
  await withFollowUps(async (tx) => {
    await beginDeletion(tx, { userId, keepName: false });
    await logOwnerAct(tx, { ownerId: owner.id, act: "deleted", detail: username ?? name });
  });
  return ok(null);
});
