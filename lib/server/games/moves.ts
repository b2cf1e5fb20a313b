import { and, eq, gt, lte, sql } from "drizzle-orm";
import { prepared } from "@/db/client";
import { moves } from "@/db/schema/games";
import type { GameUpdate, Move } from "@/lib/contracts/game";
import { ok, type Result } from "@/lib/contracts/result";
import { BULK, inFairTurn } from "@/lib/server/limits/fair-share";
import { type Reader, readGame, readVersion } from "./read";
import { moveView } from "./view";

// Past moves are read in pages of bounded size. A game can have any number, and one move a chain of 2,400 jumps.

/** `next` is the `after` of the next page. */
export type MovesPage = { moves: Move[]; next: number | null };

/** A page ends with the move that takes it past its size. A light one is read at once, and a full one in its turn. */
const PAGE_BYTES = { light: 32 * 1024, full: 96 * 1024 };
/** Roughly, as JSON. */
const BYTES = { move: 125, event: 40 };

const pageQuery = prepared((database) => {
  const [gameId, after] = [sql.placeholder("gameId"), sql.placeholder("after")];
  // One move at a time, so that it stops reading where the page is full.
  const lastOnPage = sql`(
    with recursive page(seq, bytes) as (
      select ${after}::int, 0
      union all
      select m.seq, page.bytes + ${sql.raw(`${BYTES.move} + ${BYTES.event}`)} * jsonb_array_length(m.events)
        + coalesce(octet_length(m.asked ->> 'prompt'), 0)
      from page cross join lateral (select * from moves where game_id = ${gameId} and seq = page.seq + 1 limit 1) m
      where page.bytes < ${sql.placeholder("bytes")})
    select max(seq) from page)`;
  return database
    .select({ move: moves, lastSeq: sql<number>`(select last_seq from games where id = ${gameId})` })
    .from(moves)
    .where(and(eq(moves.gameId, gameId), gt(moves.seq, after), lte(moves.seq, lastOnPage)))
    .orderBy(moves.seq)
    .prepare("page_of_moves");
});

async function loadPage(gameId: string, after: number, bytes: number): Promise<MovesPage> {
  const rows = await pageQuery().execute({ gameId, after, bytes });
  const last = rows.at(-1);
  return {
    moves: rows.map(({ move }) => moveView(move)),
    next: last && last.move.seq < last.lastSeq ? last.move.seq : null,
  };
}

/** A full page, for a reader who may see the game. `use` turns it into its reply within the same turn. */
export function withFullPage<Value>(
  { viewer, watch }: Reader,
  gameId: string,
  after: number,
  use: (page: MovesPage) => Value,
): Promise<Value> {
  return inFairTurn(`moves ${viewer?.id ?? watch}`, BULK, async () =>
    use(await loadPage(gameId, after, PAGE_BYTES.full)),
  );
}

/** All of a game's moves in order, a page at a time. */
export async function forEachPage(reader: Reader, gameId: string, use: (moves: Move[]) => void): Promise<void> {
  for (let after: number | null = 0; after !== null; ) {
    after = await withFullPage(reader, gameId, after, (page) => {
      use(page.moves);
      return page.next;
    });
  }
}

export async function readMoves(reader: Reader, gameId: string, after: number): Promise<Result<MovesPage>> {
  const allowed = await readVersion(reader, gameId);
  if (!allowed.ok) return allowed;
  const light = await loadPage(gameId, after, PAGE_BYTES.light);
  if (light.next === null) return ok(light);
  const rest = await withFullPage(reader, gameId, light.next, (page) => page);
  return ok({ moves: [...light.moves, ...rest.moves], next: rest.next });
}

/** What a page is rendered with: the game, and its moves unless there are too many. The browser then fetches them. */
export async function readOpening(reader: Reader, gameId: string): Promise<Result<GameUpdate>> {
  const game = await readGame(reader, gameId);
  if (!game.ok) return game;
  const { lastSeq } = game.value;
  const page = lastSeq * BYTES.move > PAGE_BYTES.light ? [] : (await loadPage(gameId, 0, PAGE_BYTES.light)).moves;
  return ok({ game: game.value, moves: page.length < lastSeq ? [] : page.slice(0, lastSeq) });
}
