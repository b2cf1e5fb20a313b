import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { amongKeys, batched } from "@/db/batched";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { nestedRows } from "@/db/json-rows";
import { users } from "@/db/schema/accounts";
import { games, seats, seeds } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { pushSubscriptions } from "@/db/schema/notifications";
import { isUuid } from "@/lib/contracts/ids";
import type { Member, StoredGame } from "./stored-game";

const person: SQL<Member> = sql`json_build_object(
  'id', ${users.id}, 'name', ${users.displayName},
  'timeZone', ${users.timeZone}, 'quietFrom', ${users.quietFrom}, 'quietUntil', ${users.quietUntil},
  'email', ${users.emailAlerts} and ${users.emailConfirmed},
  'push', ${users.pushAlerts} and exists (select from ${pushSubscriptions} where ${pushSubscriptions.userId} = ${users.id} offset 0))`;

const rematch: SQL<StoredGame["rematch"]> = sql`(select json_build_object(
    'hostId', later.host_id, 'started', later.started_at is not null, 'calledOff', later.started_at is null and later.ended_at is not null,
    'people', (select coalesce(json_agg(json_build_array(user_id, joined)), '[]')
      from seats where game_id = later.id and user_id is not null))
  from games later where later.id = games.rematch_id)`;

const deck: SQL<StoredGame["deck"]> = sql`(select json_build_object('id', id, 'name', name, 'builtIn', built_in)
  from deck_copies where id = games.deck_id)`;

const decliners: SQL<StoredGame["decliners"]> = sql`case when games.status = 'lobby' then
  (select json_agg(json_build_object('id', id, 'name', display_name) order by nth)
    from jsonb_array_elements_text(games.declined) with ordinality as declined(user_id, nth) join users on id = user_id::uuid) end`;

/** One statement, so that a game and its seats come from the same instant. */
const gamesQuery = prepared((database) =>
  database
    .select({
      game: games,
      seed: sql<string>`(select ${seeds.seed} from ${seeds} where ${eq(seeds.gameId, games.id)})`,
      seats: nestedRows(seats, eq(seats.gameId, games.id), seats.seat),
      people: sql<
        Member[]
      >`(select coalesce(json_agg((select ${person} from ${users} where ${eq(users.id, members.userId)})), '[]')
        from ${members} where ${eq(members.gameId, games.id)})`,
      deck,
      rematch,
      decliners,
      now: databaseNow,
    })
    .from(games)
    .where(amongKeys(games.id))
    .prepare("loaded"),
);

export async function loadGames(ids: string[]): Promise<Map<string, StoredGame>> {
  const loaded = await gamesQuery().execute({ keys: ids });
  return new Map(loaded.map((stored) => [stored.game.id, stored]));
}

const loadOne = batched(loadGames);

export async function loadGame(id: string): Promise<StoredGame | null> {
  return (isUuid(id) && (await loadOne(id))) || null;
}

/** For someone who is about to become a member. */
export async function loadMembers(ids: string[], database: Database = db()): Promise<Member[]> {
  const rows = await database
    .select({ person: sql<Member>`(select ${person})` })
    .from(users)
    .where(inArray(users.id, ids));
  return rows.map((row) => row.person);
}
