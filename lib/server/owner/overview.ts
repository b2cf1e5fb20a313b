import { statfs } from "node:fs/promises";
import { desc, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { driverError } from "@/db/errors";
import { rawQuery } from "@/db/raw-query";
import { users } from "@/db/schema/accounts";
import { games, seats } from "@/db/schema/games";
import { runtime } from "@/lib/server/platform/runtime";
import { listTroubles, type TroubleName } from "@/lib/server/platform/troubles";
import { listBackups } from "./backups";

export type Figures = Record<"accounts" | "guests" | "running" | "lobbies", number>;

/** Nothing of what is said or played in it. */
export type RunningGame = { id: string; host: string | null; players: number; moves: number; createdAt: string };

export type Storage = {
  databaseBytes: number;
  /** Null on PostgreSQL, whose disk is not this server's. */
  freeBytes: number | null;
  backups: { daily: boolean; count: number; bytes: number; last: { at: string; path: string } | null };
};

export type SiteTrouble = { name: TroubleName; since: string; cause: string | null };

const GAMES_SHOWN = 10;

export async function readFigures(): Promise<Figures> {
  return {
    accounts: await db().$count(users, isNotNull(users.usernameKey)),
    guests: await db().$count(users, isNull(users.usernameKey)),
    running: await db().$count(games, eq(games.status, "playing")),
    lobbies: await db().$count(games, eq(games.status, "lobby")),
  };
}

/** The newest few. */
export async function listRunningGames(): Promise<RunningGame[]> {
  const players = db().$count(seats, eq(seats.gameId, games.id));
  const rows = await db()
    .select({ id: games.id, host: users.displayName, players, moves: games.lastSeq, createdAt: games.createdAt })
    .from(games)
    .leftJoin(users, eq(users.id, games.hostId))
    .where(eq(games.status, "playing"))
    .orderBy(desc(games.createdAt))
    .limit(GAMES_SHOWN);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function readStorage(): Promise<Storage> {
  const { settings } = runtime();
  const [size] = await rawQuery<{ bytes: string }>(
    db(),
    sql`select pg_database_size(current_database())::text as bytes`,
  );
  const disk = settings.DATABASE_URL ? null : await statfs(settings.DATA_DIR).catch(() => null);
  const files = listBackups(settings);
  const [last] = files;
  return {
    databaseBytes: Number(size?.bytes),
    freeBytes: disk && disk.bavail * disk.bsize,
    backups: {
      daily: settings.BACKUPS > 0,
      count: files.length,
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      last: last ? { at: last.at.toISOString(), path: last.path } : null,
    },
  };
}

/** Those of the server that answers. */
export function readTroubles(): SiteTrouble[] {
  return listTroubles().map(({ name, since, cause }) => ({
    name,
    since: since.toISOString(),
    cause: cause ? (driverError(cause) as Error).message : null,
  }));
}
