import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { ownerLog, reports } from "@/db/schema/owner";
import { isOwner } from "./ownership";

/** Someone's part in looking after the site, for their account's export. Reports about them would give away who made them. */
export async function exportOversight(userId: string): Promise<object> {
  const deed = { act: ownerLog.act, at: ownerLog.at };
  return {
    owner: await isOwner(userId),
    doneAsOwner: await db().select(deed).from(ownerLog).where(eq(ownerLog.ownerId, userId)).orderBy(deed.at),
    doneByOwners: await db().select(deed).from(ownerLog).where(eq(ownerLog.subjectId, userId)).orderBy(deed.at),
    reportsMade: await db()
      .select({ kind: reports.kind, text: reports.text, at: reports.at })
      .from(reports)
      .where(eq(reports.reporterId, userId))
      .orderBy(reports.at),
  };
}
