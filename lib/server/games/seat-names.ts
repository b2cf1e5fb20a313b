import { and, eq, exists, inArray, ne, not, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";
import { seats } from "@/db/schema/games";
import type { SeatRow } from "./stored-game";

/** A class has two Sams. The second is "Sam 2". */
export function unusedName(others: Pick<SeatRow, "name">[], wish: string): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  let name = wish;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wish} ${count}`;
  return name;
}

/** Gives an account's name to its own seat in every game, numbered where another player has that name already. */
export async function renameSeatsOf(tx: Database, userId: string, name: string): Promise<void> {
  const own = and(eq(seats.userId, userId), ne(seats.kind, "local"));
  const other = alias(seats, "other");
  const beside = and(eq(other.gameId, seats.gameId), ne(other.seat, seats.seat));
  const clash = exists(
    tx
      .select()
      .from(other)
      .where(and(beside, sql`lower(${other.name}) = lower(${name})`)),
  );
  await tx
    .update(seats)
    .set({ name, kind: "user", claims: [] })
    .where(and(own, not(clash)));
  const clashing = await tx
    .select({
      gameId: seats.gameId,
      others: sql<
        Pick<SeatRow, "name">[]
      >`(select json_agg(json_build_object('name', other.name)) from seats other where other.game_id = seats.game_id and other.seat <> seats.seat)`,
    })
    .from(seats)
    .where(and(own, clash));
  const named = clashing.map(({ gameId, others }) => ({ gameId, name: unusedName(others, name) }));
  for (const numbered of new Set(named.map((seat) => seat.name))) {
    const gameIds = named.filter((seat) => seat.name === numbered).map(({ gameId }) => gameId);
    await tx
      .update(seats)
      .set({ name: numbered, kind: "user", claims: [] })
      .where(and(own, inArray(seats.gameId, gameIds)));
  }
}
