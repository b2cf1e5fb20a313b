import { and, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { circleMessages } from "@/db/schema/circles";
import { groups } from "@/db/schema/groups";
import type { Standings } from "@/lib/contracts/circles";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
import { inPages } from "@/lib/server/platform/json-pieces";
import { eachSeason, readRecords } from "./read";
import { ALL_TIME, loadStandings } from "./scores";
import { loadCircleRow } from "./stored-circle";

/** What a member sees of a circle besides its people and its games. The invite link is a secret, and stays out. */
export async function exportCircle(stored: StoredGroup): Promise<object> {
  const named = (standings: Standings): object[] =>
    standings.map(({ memberId, ...row }) => ({ name: stored.members.find(({ id }) => id === memberId)?.name, ...row }));
  async function* seasons(): AsyncGenerator<object> {
    for await (const season of eachSeason(stored)) yield { ...season, standings: named(season.standings) };
  }
  const { board, rules, pace, turnLimit } = (await loadCircleRow(db(), stored.group.id)) ?? {};
  return {
    settings: { board, rules, pace, turnLimit },
    standings: named((await loadStandings(db(), stored, [ALL_TIME]))(ALL_TIME)),
    seasons: seasons(),
    records: await readRecords(stored),
  };
}

/** Also in circles that they have left. */
export async function* exportCircleMessages(userId: string): AsyncGenerator<object> {
  const { groupId, id, text, reaction, at } = circleMessages;
  const rows = inPages<Omit<typeof circleMessages.$inferSelect, "userId"> & { circle: string }>((last, limit) => {
    const later = last && sql`(${at}, ${groupId}, ${id}) > (${last.at.toISOString()}, ${last.groupId}, ${last.id})`;
    return db()
      .select({ groupId, id, circle: groups.name, text, reaction, at })
      .from(circleMessages)
      .innerJoin(groups, eq(groups.id, groupId))
      .where(and(eq(circleMessages.userId, userId), later))
      .orderBy(at, groupId, id)
      .limit(limit);
  });
  for await (const { groupId: _circle, id: _message, ...message } of rows) yield message;
}
