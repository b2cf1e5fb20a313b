import { and, arrayOverlaps, count, desc, eq, max, min, or, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { messages } from "@/db/schema/chat";
import { owners, reports } from "@/db/schema/owner";
import type { ReportInput, ReportKind } from "@/lib/contracts/owner";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { findMessage, takeDownMessages } from "@/lib/server/chat/messages";
import { readStoredGame } from "@/lib/server/games/read";
import { seatById } from "@/lib/server/games/stored-game";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { logOwnerAct } from "./owner-log";
import { forOwner, isOwner } from "./ownership";
import { type Listed, listedColumns } from "./people";

type Reported = { authorId: string; playerIds: string[]; kind: ReportKind; text: string };

/** The same words from the same person are one matter, however many report them. */
export type Matter = { id: string; author: Listed; kind: ReportKind; text: string; reporters: number; at: string };

export const REPORTS_SUBJECT = "reports";
const MATTERS_SHOWN = 50;

/** Whoever holds a shared device answers for what its players write, and for their names. */
async function findReported(viewer: Viewer, input: ReportInput): Promise<Result<Reported | null>> {
  if ("messageId" in input) {
    return mapResult(await findMessage(viewer, input, input.messageId), (message) =>
      message?.userId && message.text
        ? { authorId: message.userId, playerIds: message.playerIds, kind: "message", text: message.text }
        : null,
    );
  }
  return mapResult(await readStoredGame({ viewer }, input.gameId), (stored) => {
    const seat = seatById(stored, input.seatId);
    const playerIds = seat?.kind === "local" ? [seat.id] : [];
    return seat?.userId ? { authorId: seat.userId, playerIds, kind: "name", text: seat.name } : null;
  });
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
    await logOwnerAct(tx, { ownerId: owner.id, act, subjectId: report.authorId });
  });
  return ok(null);
}

export const closeReport = forOwner((owner, { id }: { id: string }) => closeAs("closedReport", owner, id));

/** Wherever their author wrote these words, also if that is a pupil who has changed tablets since. */
function sameWords({ authorId, playerIds, text }: Reported): SQL | undefined {
  const byPlayer = playerIds.length > 0 ? arrayOverlaps(messages.playerIds, playerIds) : undefined;
  return and(or(eq(messages.userId, authorId), byPlayer), eq(messages.text, text));
}

/** The report stays open until the message has gone, so that pressing again finishes what was cut short. */
export const takeDownMessage = forOwner(async (owner, { id }: { id: string }): Promise<Result> => {
  const [report] = await db()
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), eq(reports.kind, "message")));
  if (!report) return ok(null);
  const deleted = await takeDownMessages(sameWords(report));
  return deleted.ok ? closeAs("tookDown", owner, id) : deleted;
});
