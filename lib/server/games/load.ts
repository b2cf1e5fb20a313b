import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { nestedRows } from "@/db/json-rows";
import { users } from "@/db/schema/accounts";
import { games, seats, seeds } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { pushSubscriptions } from "@/db/schema/notifications";
import { isUuid } from "@/lib/contracts/ids";
import type { Person, Table } from "./table";

const person: SQL<Person> = sql`json_build_object(
  'id', ${users.id}, 'name', ${users.displayName},
  'timeZone', ${users.timeZone}, 'quietFrom', ${users.quietFrom}, 'quietUntil', ${users.quietUntil},
  'email', ${users.emailAlerts} and ${users.emailConfirmed},
  'push', ${users.pushAlerts} and exists (select from ${pushSubscriptions} where ${pushSubscriptions.userId} = ${users.id} offset 0))`;

type TableQuery = { execute: (values?: Record<string, unknown>) => Promise<Table[]> };

/** One statement, so that the game and its seats come from the same instant. */
function selectTables(database: Database, where: SQL): TableQuery & { prepare: (name: string) => TableQuery } {
  return database
    .select({
      game: games,
      seed: seeds.seed,
      seats: nestedRows(seats, eq(seats.gameId, games.id), seats.seat),
      people: sql<
        Person[]
      >`(select coalesce(json_agg((select ${person} from ${users} where ${users.id} = ${members.userId})), '[]')
        from ${members} where ${members.gameId} = ${games.id})`,
      now: databaseNow,
    })
    .from(games)
    .innerJoin(seeds, eq(seeds.gameId, games.id))
    .where(where);
}

const oneTable = prepared((database) => selectTables(database, eq(games.id, sql.placeholder("id"))).prepare("table"));

export async function loadTable(id: string): Promise<Table | null> {
  const [table] = isUuid(id) ? await oneTable().execute({ id }) : [];
  return table ?? null;
}

export async function loadTables(ids: string[]): Promise<Map<string, Table>> {
  const tables = ids.length > 0 ? await selectTables(db(), inArray(games.id, ids)).execute() : [];
  return new Map(tables.map((table) => [table.game.id, table]));
}

/** For someone who is about to become a member. */
export async function loadPeople(ids: string[]): Promise<Person[]> {
  const rows = await db()
    .select({ person: sql<Person>`(select ${person})` })
    .from(users)
    .where(inArray(users.id, ids));
  return rows.map((row) => row.person);
}
