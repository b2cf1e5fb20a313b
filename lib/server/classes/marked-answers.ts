import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { type Accepted, lessonReports } from "@/db/schema/classes";
import { games, moves, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import type { PupilAnswer } from "@/lib/contracts/classes";
import type { Card, Deck } from "@/lib/decks/deck";
import { exactKey, looseKey } from "@/lib/decks/marking/keys";
import { sideAsked } from "@/lib/server/questions/asking";
import { loadCopy } from "@/lib/server/questions/copies";

// What a lesson's pupils answered, as its teacher counts it: the games' moves, and on top of them what the teacher has
// accepted since. Reports, downloads and progress all read answers here.

const ANSWERS_PER_PAGE = 500;

export type Answer = PupilAnswer & {
  pupilId: string;
  name: string;
  table: number;
  card: number;
  reversed?: boolean;
  /** A card that is asked both ways is counted once, and this is the side that names it. */
  listedAs: Card;
  /** For an answer that its game marked wrong, its `mistakeKey`. */
  mistake: string | null;
};

/** The same for answers to one side of one card that marking can't tell apart, such as "Dog" and "dog.". */
export function mistakeKey({ exact, ignoreAccents }: Deck, { card, reversed, given }: Accepted): string {
  return `${card} ${reversed} ${(exact ? exactKey : looseKey)(given, ignoreAccents)}`;
}

export async function acceptedIn(lessonId: string): Promise<Accepted[]> {
  const [report] = await db().select().from(lessonReports).where(eq(lessonReports.lessonId, lessonId));
  return report?.accepted ?? [];
}

function pageAfter(
  gameId: string,
  seq: number,
): Promise<
  (Pick<typeof moves.$inferSelect, "seq" | "asked" | "right" | "auto" | "at"> & {
    pupilId: string;
    name: string | null;
  })[]
> {
  const { asked, right, auto, at } = moves;
  return db()
    .select({ seq: moves.seq, asked, right, auto, at, pupilId: groupMembers.id, name: groupMembers.name })
    .from(moves)
    .innerJoin(seats, and(eq(seats.gameId, moves.gameId), eq(seats.seat, moves.seat)))
    .innerJoin(groupMembers, eq(groupMembers.id, seats.groupMemberId))
    .where(and(eq(moves.gameId, gameId), gt(moves.seq, seq), isNotNull(asked)))
    .orderBy(moves.seq)
    .limit(ANSWERS_PER_PAGE);
}

/** Game by game, a page at a time. Pupils who have been removed are left out. */
export async function* answersIn(lessonId: string): AsyncGenerator<Answer[]> {
  const accepted = await acceptedIn(lessonId);
  const tables = await db()
    .select({ id: games.id, table: games.tableNumber, deckId: games.deckId })
    .from(games)
    .where(eq(games.lessonId, lessonId))
    .orderBy(games.ordinal);
  let forgiven: Set<string | null> | undefined;
  for (const { id, table, deckId } of tables) {
    if (!deckId) continue;
    const deck = await loadCopy(deckId);
    forgiven ??= new Set(accepted.map((answer) => mistakeKey(deck, answer)));
    for (let after: number | undefined = 0; after !== undefined; ) {
      const rows = await pageAfter(id, after);
      after = rows[ANSWERS_PER_PAGE - 1]?.seq;
      yield rows.flatMap(({ asked, right, auto, at, pupilId, name }) => {
        if (!asked) return [];
        const { card, given, reversed = false } = asked;
        const mistake = right || given === null ? null : mistakeKey(deck, { card, given, reversed });
        const marked = right || forgiven?.has(mistake) ? "right" : "wrong";
        return {
          ...asked,
          answers: sideAsked(deck, asked).card.right,
          listedAs: sideAsked(deck, { card, reversed: deck.direction === "reverse" }).card,
          mistake,
          result: auto && !right && given === null ? "unanswered" : marked,
          at: at.toISOString(),
          pupilId,
          name: name ?? "",
          table: table ?? 0,
        };
      });
      await nextTurn();
    }
  }
}
