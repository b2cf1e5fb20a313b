import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { seats } from "@/db/schema/games";
import type { TokenLook } from "@/lib/contracts/tokens";
import type { HeadToHead, Rival, TrackRecord } from "@/lib/games/track-record";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readBlockedBy } from "@/lib/server/games/invitees";
import type { SeatRow } from "@/lib/server/games/stored-game";
import { readTrackRecord } from "./track-record";

/** `key` is what the Replays page's `person` takes. */
export type Rivalry = HeadToHead & { key: string; name: string; kind: SeatRow["kind"]; token: TokenLook };

export type Profile = Pick<TrackRecord, "totals" | "records"> & { rivalries: Rivalry[] };

const MOST_ON_PROFILE = 12;

/** Names are read from each rival's latest seat, or their account, so that they are always today's. */
export async function nameRivals(rivals: [key: string, Rival][]): Promise<Rivalry[]> {
  if (rivals.length === 0) return [];
  const { gameId, seat, kind, name, colour, shape } = seats;
  const found = await db()
    .select({ gameId, seat, kind, name, token: { colour, shape }, accountName: users.displayName })
    .from(seats)
    .leftJoin(users, and(eq(users.id, seats.userId), eq(kind, "user")))
    .where(inArray(gameId, [...new Set(rivals.map(([, rival]) => rival.gameId))]));
  return rivals.flatMap(([key, { gameId, seat, met: _met, ...score }]) => {
    const row = found.find((one) => one.gameId === gameId && one.seat === seat);
    return row ? { key, name: row.accountName ?? row.name, kind: row.kind, token: row.token, ...score } : [];
  });
}

/** Those whom the viewer has played, the most played first. Someone they have blocked is left out. */
export async function rivalsIn(viewer: Viewer, { rivals }: TrackRecord): Promise<[key: string, Rival][]> {
  const hidden = new Set(await readBlockedBy(viewer.id));
  return Object.entries(rivals)
    .filter(([key, { met }]) => met > 0 && !hidden.has(key))
    .sort(([, a], [, b]) => b.games - a.games || b.met - a.met);
}

export async function readProfile(viewer: Viewer): Promise<Profile> {
  const record = await readTrackRecord(viewer);
  const rivals = (await rivalsIn(viewer, record)).filter(([, { games }]) => games > 0);
  return {
    totals: record.totals,
    records: record.records,
    rivalries: await nameRivals(rivals.slice(0, MOST_ON_PROFILE)),
  };
}
