import { and, eq, gt, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { games, moves, seats } from "@/db/schema/games";
import { inPages } from "@/lib/server/platform/json-pieces";

type Answered = Pick<typeof moves.$inferSelect, "seq" | "asked" | "right" | "at">;

/** What a user's own seats were asked and said. The right answers are the deck's, and are left out. */
export async function* exportAnswers(userId: string): AsyncGenerator<object> {
  const held = await db()
    .select({ gameId: seats.gameId, seat: seats.seat })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.userId, userId), isNotNull(games.deckId)))
    .orderBy(games.createdAt, seats.seat);
  for (const { gameId, seat } of held) {
    const rows = inPages<Answered>((last, limit) =>
      db()
        .select({ seq: moves.seq, asked: moves.asked, right: moves.right, at: moves.at })
        .from(moves)
        .where(
          and(eq(moves.gameId, gameId), eq(moves.seat, seat), gt(moves.seq, last?.seq ?? 0), isNotNull(moves.asked)),
        )
        .orderBy(moves.seq)
        .limit(limit),
    );
    for await (const { seq, asked, right, at } of rows) {
      yield { gameId, seat, seq, prompt: asked?.prompt, given: asked?.given, right, at };
    }
  }
}
