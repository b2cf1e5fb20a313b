import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { circleMessages } from "@/db/schema/circles";
import { groups } from "@/db/schema/groups";
import type { Standings } from "@/lib/contracts/circles";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
import { readRecords, readSeasons } from "./read";
import { ALL_TIME, loadStandings } from "./scores";
import { loadCircleRow } from "./stored-circle";

/** What a member sees of a circle besides its people and its games. The invite link is a secret, and stays out. */
export async function exportCircle(stored: StoredGroup): Promise<object> {
  const named = (standings: Standings): object[] =>
    standings.map(({ memberId, ...row }) => ({ name: stored.members.find(({ id }) => id === memberId)?.name, ...row }));
  const { board, rules, pace, turnLimit } = (await loadCircleRow(db(), stored.group.id)) ?? {};
  return {
    settings: { board, rules, pace, turnLimit },
    standings: named((await loadStandings(db(), stored, [ALL_TIME]))(ALL_TIME)),
    seasons: (await readSeasons(stored)).map((season) => ({ ...season, standings: named(season.standings) })),
    records: await readRecords(stored),
  };
}

/** Also in circles that they have left. */
export function exportCircleMessages(userId: string): Promise<object[]> {
  const { text, reaction, at } = circleMessages;
  return db()
    .select({ circle: groups.name, text, reaction, at })
    .from(circleMessages)
    .innerJoin(groups, eq(groups.id, circleMessages.groupId))
    .where(eq(circleMessages.userId, userId))
    .orderBy(at);
}
