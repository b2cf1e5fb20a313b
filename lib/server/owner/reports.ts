import { and, count, desc, eq, max, min, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { circleMessages } from "@/db/schema/circles";
import { messages } from "@/db/schema/members";
import { owners, reports } from "@/db/schema/owner";
import type { ReportInput, ReportKind } from "@/lib/contracts/owner";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { findCircleMessage } from "@/lib/server/circles/chat";
import { changeCircle, circleKey } from "@/lib/server/circles/stored-circle";
import { changeGame } from "@/lib/server/games/change";
import { readStoredGame } from "@/lib/server/games/read";
import { circleIdOf, seatById } from "@/lib/server/games/stored-game";
import { readGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { recordDeed } from "./owner-log";
import { forOwner, isOwner } from "./ownership";
import { type Listed, listedColumns } from "./people";

type Reported = { authorId: string; kind: ReportKind; text: string };

/** The same words from the same person are one matter, however many report them. */
export type Matter = { id: string; author: Listed; kind: ReportKind; text: string; reporters: number; at: string };

export const REPORTS_SUBJECT = "reports";
const MATTERS_SHOWN = 50;

function asReported(message: { userId: string; text: string | null } | undefined): Reported | null {
  return message?.text ? { authorId: message.userId, kind: "message", text: message.text } : null;
}

/** A name on a shared device is the work of whoever holds the device. */
async function findReported(viewer: Viewer, input: ReportInput): Promise<Result<Reported | null>> {
  if ("circleId" in input) {
    const circle = await readGroup(viewer, circleKey(input.circleId));
    return circle.ok ? ok(asReported(await findCircleMessage(input.circleId, input.messageId))) : circle;
  }
  const stored = await readStoredGame({ viewer }, input.gameId);
  if (!stored.ok) return stored;
  if ("seatId" in input) {
    const seat = seatById(stored.value, input.seatId);
    return ok(seat?.userId ? { authorId: seat.userId, kind: "name", text: seat.name } : null);
  }
  const circleId = circleIdOf(stored.value.game);
  if (circleId) return findReported(viewer, { circleId, messageId: input.messageId });
  const [message] = await db()
    .select()
    .from(messages)
    .where(and(eq(messages.gameId, input.gameId), eq(messages.id, input.messageId)));
  return ok(asReported(message));
}

function about({ authorId, kind, text }: Reported): ReturnType<typeof and> {
  return and(eq(reports.authorId, authorId), eq(reports.kind, kind), eq(reports.text, text));
}

/** For anyone in the game or circle. Its author isn't told. */
export async function reportToOwner(viewer: Viewer, input: ReportInput): Promise<Result> {
  const allowed = await checkLimit("report", viewer.id);
  if (!allowed.ok) return allowed;
  const found = await findReported(viewer, input);
  if (!found.ok) return found;
  const reported = found.value;
  if (!reported || reported.authorId === viewer.id) return fail("not_found", "ownerFailures.nothingToReport");
  if (await db().$count(reports, and(about(reported), eq(reports.reporterId, viewer.id)))) return ok(null);
  await db()
    .insert(reports)
    .values({ ...reported, reporterId: viewer.id });
  const ownerIds = (await db().select().from(owners)).map(({ userId }) => userId);
  publishChange(ownerIds, REPORTS_SUBJECT);
  return ok(null);
}

/** The most reported first, so that one person's many reports can't bury them. */
export async function listMatters(): Promise<Matter[]> {
  const { kind, text } = reports;
  const rows = await db()
    .select({
      author: listedColumns(),
      id: sql<string>`${min(sql`${reports.id}::text`)}`,
      kind,
      text,
      reporters: count(),
      at: max(reports.at),
    })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.authorId))
    .groupBy(users.id, kind, text)
    .orderBy(desc(count()), desc(max(reports.at)))
    .limit(MATTERS_SHOWN);
  return rows.map((row) => ({ ...row, author: toPerson(row.author), at: (row.at ?? new Date()).toISOString() }));
}

/** Null for anyone but an owner. */
export async function reportsAwaiting({ id }: Viewer): Promise<number | null> {
  return (await isOwner(id)) ? db().$count(reports) : null;
}

/** Closes every report of the same words. */
async function closeAs(act: "closedReport" | "tookDown", owner: Viewer, id: string): Promise<Result> {
  await db().transaction(async (tx) => {
    const [report] = await tx.select().from(reports).where(eq(reports.id, id));
    if (!report) return;
    await tx.delete(reports).where(about(report));
    await recordDeed(tx, { ownerId: owner.id, act, subjectId: report.authorId });
  });
  return ok(null);
}

export const closeReport = forOwner((owner, { id }: { id: string }) => closeAs("closedReport", owner, id));

/** From every chat in which their author wrote these words. Open screens fetch the chat again. */
async function deleteMessages({ authorId, text }: Reported): Promise<Result> {
  const inGames = and(eq(messages.userId, authorId), eq(messages.text, text));
  for (const { gameId } of await db().selectDistinct({ gameId: messages.gameId }).from(messages).where(inGames)) {
    const changed = await changeGame(gameId, (draft) => {
      draft.game.chatRevision += 1;
      draft.writes.push((tx) => tx.delete(messages).where(and(inGames, eq(messages.gameId, gameId))));
      return null;
    });
    if (!changed.ok && changed.error.code !== "not_found") return changed;
  }
  const { groupId: circleId, userId } = circleMessages;
  const inCircles = and(eq(userId, authorId), eq(circleMessages.text, text));
  for (const { id } of await db().selectDistinct({ id: circleId }).from(circleMessages).where(inCircles)) {
    const here = and(inCircles, eq(circleId, id));
    await changeCircle(id, async (tx) => ok(await tx.delete(circleMessages).where(here)), "chat");
  }
  return ok(null);
}

/** The report stays open until the message has gone, so that pressing again finishes what was cut short. */
export const takeDownMessage = forOwner(async (owner, { id }: { id: string }): Promise<Result> => {
  const [report] = await db()
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), eq(reports.kind, "message")));
  if (!report) return ok(null);
  const deleted = await deleteMessages(report);
  return deleted.ok ? closeAs("tookDown", owner, id) : deleted;
});
