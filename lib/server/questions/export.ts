import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { games, moves, seats } from "@/db/schema/games";

const ANSWERS_PER_PAGE = 500;

/** What a user's own seats were asked and said, a page at a time. The right answers are the deck's, and are left out. */
export async function* exportAnswers(userId: string): AsyncGenerator<object[]> {
  const held = await db()
    .select({ gameId: seats.gameId, seat: seats.seat })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.userId, userId), isNotNull(games.deckId)))
    .orderBy(games.createdAt, seats.seat);
  for (const { gameId, seat } of held) {
    for (let after: number | undefined = 0; after !== undefined; ) {
      const rows: Pick<typeof moves.$inferSelect, "seq" | "asked" | "right" | "at">[] = await db()
        .select({ seq: moves.seq, asked: moves.asked, right: moves.right, at: moves.at })
        .from(moves)
        .where(and(eq(moves.gameId, gameId), eq(moves.seat, seat), gt(moves.seq, after), isNotNull(moves.asked)))
        .orderBy(moves.seq)
        .limit(ANSWERS_PER_PAGE);
      after = rows[ANSWERS_PER_PAGE - 1]?.seq;
      yield rows.map(({ seq, asked, right, at }) => ({
        gameId,
        seat,
        seq,
        prompt: asked?.prompt,
        given: asked?.given,
        right,
        at,
      }));
      await nextTurn();
    }
  }
}
