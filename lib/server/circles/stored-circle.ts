import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/client";
import { circles, seasons } from "@/db/schema/circles";
import { deckCopies } from "@/db/schema/decks";
import { groupMembers } from "@/db/schema/groups";
import { outbox, type PostKind, webhooks } from "@/db/schema/notifications";
import { circleSubject } from "@/lib/contracts/groups";
import type { DeckLabel } from "@/lib/contracts/questions";
import { type Failure, fail, type Result } from "@/lib/contracts/result";
import { freeToken, type TokenLook, wishOf } from "@/lib/contracts/tokens";
import type { Viewer } from "@/lib/server/accounts/viewer";
import {
  changeGroup,
  type GroupKey,
  type GroupMember,
  readGroup,
  type StoredGroup,
} from "@/lib/server/groups/stored-group";
import type { LimitName } from "@/lib/server/limits/allowances";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";

export type CircleRow = typeof circles.$inferSelect & { deck: DeckLabel | null };
export type SeasonRow = typeof seasons.$inferSelect;

export function circleKey(id: string): GroupKey {
  return { id, kind: "circle" };
}

export function noSuchCircle(): Failure {
  return fail("not_found", "circleFailures.noSuchCircle");
}

export function unlessOwner({ group }: StoredGroup, viewer: Viewer): Failure | null {
  return group.ownerId === viewer.id ? null : fail("forbidden", "circleFailures.ownerOnly");
}

export function userIdsOf({ members }: StoredGroup): string[] {
  return members.flatMap(({ named, userId }) => (named || !userId ? [] : [userId]));
}

/** Each member's token, which is the same on the circle's page and in all its games. */
export function withTokens(members: GroupMember[]): (GroupMember & { token: TokenLook })[] {
  const taken: TokenLook[] = [];
  return members.map((member) => {
    const id = member.named ? member.id : (member.userId ?? member.id);
    const token = freeToken(taken, wishOf({ id, token: member.token }, taken));
    taken.push(token);
    return { ...member, token };
  });
}

export async function loadCircleRow(database: Database, groupId: string): Promise<CircleRow | null> {
  const { id, name, builtIn } = deckCopies;
  const [row] = await database
    .select({ circle: circles, deck: { id, name, builtIn } })
    .from(circles)
    .leftJoin(deckCopies, eq(deckCopies.id, circles.deckId))
    .where(eq(circles.groupId, groupId));
  return row ? { ...row.circle, deck: row.deck } : null;
}

export async function runningSeason(database: Database, groupId: string): Promise<SeasonRow | undefined> {
  const running = and(eq(seasons.groupId, groupId), isNull(seasons.endedAt));
  return (await database.select().from(seasons).where(running))[0];
}

export async function updateSeason(tx: Database, season: SeasonRow, change: Partial<SeasonRow>): Promise<void> {
  await tx
    .update(seasons)
    .set(change)
    .where(and(eq(seasons.groupId, season.groupId), eq(seasons.number, season.number)));
}

/** The game that they sat out has begun, or won't be played. */
export async function endSittingOut(tx: Database, groupId: string): Promise<void> {
  await tx
    .update(groupMembers)
    .set({ sitsOut: false })
    .where(and(eq(groupMembers.groupId, groupId), groupMembers.sitsOut));
}

/** For its group chat, if it has one. */
export async function queuePosts(
  tx: Database,
  group: StoredGroup["group"],
  gameId: string,
  kinds: PostKind[],
): Promise<void> {
  if ((await tx.$count(webhooks, eq(webhooks.groupId, group.id))) === 0) return;
  const about = { userId: group.ownerId, groupId: group.id, gameId, channel: "webhook" as const };
  await tx
    .insert(outbox)
    .values(kinds.map((kind) => ({ ...about, kind })))
    .onConflictDoNothing();
}

type Access = { circleId: string; limit?: LimitName; refuse?: (stored: StoredGroup, viewer: Viewer) => Failure | null };

/** To anyone but its members, a circle doesn't exist. */
export async function asMember<Value>(
  viewer: Viewer,
  { circleId, limit = "circle-change", refuse }: Access,
  run: (stored: StoredGroup) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const stored = await readGroup(viewer, circleKey(circleId));
  if (!stored.ok) return noSuchCircle();
  const allowed = refuse?.(stored.value, viewer) ?? (await checkLimit(limit, viewer.id));
  return allowed.ok ? run(stored.value) : allowed;
}

export function tellMembers(stored: StoredGroup): void {
  publishChange(userIdsOf(stored), circleSubject(stored.group.id));
}

/** Under the circle's lock. Its members' pages hear of it after the commit. */
export async function changeCircle<Value>(
  circleId: string,
  change: (tx: Database, stored: StoredGroup) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  let changed: StoredGroup | undefined;
  const result = await changeGroup(circleKey(circleId), (tx, stored) => {
    changed = stored;
    return change(tx, stored);
  });
  if (result.ok && changed) tellMembers(changed);
  return result;
}
