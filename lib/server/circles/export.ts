import { db } from "@/db/client";
import type { Standings } from "@/lib/contracts/circles";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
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
