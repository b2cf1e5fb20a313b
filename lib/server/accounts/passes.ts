import { and, eq, gt, notExists, sql } from "drizzle-orm";
import { prepared } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { sessions } from "@/db/schema/accounts";
import { links } from "@/db/schema/members";

// A pass is what an open stream was let in with: a session or API token, or a watch link.

export type Pass = { sessionId: string } | { token: string };

const lapsedQuery = prepared((database) => {
  const session = database
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.id, sql`pass."sessionId"`), gt(sessions.expiresAt, databaseNow)));
  const link = database.select({ token: links.token }).from(links).where(eq(links.token, sql`pass.token`));
  return database
    .select({ number: sql<number>`pass.number::int` })
    .from(
      sql`rows from (json_to_recordset(${sql.placeholder("passes")}::text::json) as ("sessionId" uuid, token text))
        with ordinality as pass("sessionId", token, number)`,
    )
    .where(and(notExists(session), notExists(link)))
    .prepare("lapsed_passes");
});

/** Those whose pass no longer lets anyone in, however and on whichever server it was ended. One statement for all. */
export async function findLapsed<Holder extends { pass: Pass }>(holders: Holder[]): Promise<Holder[]> {
  const lapsed = await lapsedQuery().execute({ passes: JSON.stringify(holders.map(({ pass }) => pass)) });
  return lapsed.flatMap(({ number }) => holders[number - 1] ?? []);
}
