import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { games, moves, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import type { LessonInput, PupilAnswer, Report } from "@/lib/contracts/classes";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Card } from "@/lib/decks/deck";
import { BYTE_ORDER_MARK, csvLines } from "@/lib/files/csv";
import { writeWorkbook } from "@/lib/files/write-workbook";
import type { Language } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { translatorFor } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { sideAsked } from "@/lib/server/questions/asking";
import { loadCopy } from "@/lib/server/questions/copies";
import { findLesson } from "./lessons";
import type { LessonRow } from "./stored-class";

// What a lesson's pupils answered, for its teacher alone. It is read from the tables' moves, a page at a time.

const ANSWERS_PER_PAGE = 500;
const MOST_LISTED = { cards: 20, mistakes: 3, answers: 300 };

/** A card that is asked both ways is counted once, and `listedAs` is the side that names it. */
type Answer = PupilAnswer & { pupilId: string; name: string; table: number; card: number; listedAs: Card };

type Tally = Report["cards"][number] & { given: Map<string, number> };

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

/** Game by game. Pupils who have been removed are left out. */
async function* answersIn({ id: lessonId }: LessonRow): AsyncGenerator<Answer[]> {
  const tables = await db()
    .select({ id: games.id, table: games.tableNumber, deckId: games.deckId })
    .from(games)
    .where(eq(games.lessonId, lessonId))
    .orderBy(games.ordinal);
  for (const { id, table, deckId } of tables) {
    if (!deckId) continue;
    const deck = await loadCopy(deckId);
    for (let after: number | undefined = 0; after !== undefined; ) {
      const rows = await pageAfter(id, after);
      after = rows[ANSWERS_PER_PAGE - 1]?.seq;
      yield rows.flatMap(({ asked, right, auto, at, pupilId, name }) => {
        if (!asked) return [];
        const marked = right ? "right" : "wrong";
        const result = auto && !right && asked.given === null ? "unanswered" : marked;
        const answers = sideAsked(deck, asked).card.right;
        const listedAs = sideAsked(deck, { card: asked.card, reversed: deck.direction === "reverse" }).card;
        return {
          ...asked,
          answers,
          listedAs,
          result,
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

async function findReported(viewer: Viewer, lessonId: string): Promise<Result<LessonRow>> {
  const allowed = await checkLimit("costly", viewer.id);
  return allowed.ok ? findLesson(viewer, lessonId) : allowed;
}

/** A question that timed out says nothing about its card: the pupil may have left the room. */
function countCard(cards: Map<number, Tally>, { card, listedAs, given, result }: Answer): void {
  if (result === "unanswered") return;
  const tally = cards.get(card) ?? {
    prompt: listedAs.prompt,
    answers: listedAs.right,
    asked: 0,
    missed: 0,
    mistakes: [],
    given: new Map<string, number>(),
  };
  cards.set(card, tally);
  tally.asked += 1;
  if (result === "right") return;
  tally.missed += 1;
  if (given !== null) tally.given.set(given, (tally.given.get(given) ?? 0) + 1);
}

function mostMissed(cards: Map<number, Tally>): Report["cards"] {
  return [...cards.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked)
    .slice(0, MOST_LISTED.cards)
    .map(({ given, ...card }) => ({
      ...card,
      mistakes: [...given]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_LISTED.mistakes)
        .map(([text]) => text),
    }));
}

/** Everyone who had a seat, so that a pupil who was never asked is still listed. */
async function pupilsIn(lessonId: string): Promise<Map<string, Report["pupils"][number]>> {
  const rows = await db()
    .selectDistinct({ id: groupMembers.id, name: groupMembers.name })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .innerJoin(groupMembers, eq(groupMembers.id, seats.groupMemberId))
    .where(eq(games.lessonId, lessonId))
    .orderBy(groupMembers.name);
  return new Map(rows.map(({ id, name }) => [id, { id, name: name ?? "", right: 0, wrong: 0, unanswered: 0 }]));
}

export async function readReport(
  viewer: Viewer,
  { lessonId, pupilId }: LessonInput & { pupilId?: string },
): Promise<Result<Report>> {
  const lesson = await findReported(viewer, lessonId);
  if (!lesson.ok) return lesson;
  const [cards, pupils] = [new Map<number, Tally>(), await pupilsIn(lessonId)];
  const answers: PupilAnswer[] = [];
  for await (const page of answersIn(lesson.value)) {
    for (const answer of page) {
      const { prompt, given, result, at } = answer;
      const pupil = pupils.get(answer.pupilId);
      if (pupil) pupil[result] += 1;
      countCard(cards, answer);
      if (answer.pupilId === pupilId && answers.length < MOST_LISTED.answers)
        answers.push({ prompt, given, answers: answer.answers, result, at });
    }
  }
  const { groupId: classId, startedAt } = lesson.value;
  return ok({
    classId,
    startedAt: startedAt.toISOString(),
    cards: mostMissed(cards),
    pupils: [...pupils.values()],
    answers,
  });
}

/** The headings, and then a row for each answer. */
async function* rowsOf(lesson: LessonRow, language: Language): AsyncGenerator<(string | number)[][]> {
  const t = translatorFor(language);
  const columns = ["pupil", "table", "question", "given", "answer", "result", "time"] as const;
  yield [columns.map((column) => t(`report.columns.${column}`))];
  for await (const page of answersIn(lesson)) {
    if (page.length === 0) continue;
    yield page.map(({ name, table, prompt, given, answers, result, at }) => [
      name,
      table,
      prompt,
      given ?? "",
      answers.join(" / "),
      t(`report.results.${result}`),
      at,
    ]);
  }
}

async function* writeCsv(lesson: LessonRow, language: Language): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const rows of rowsOf(lesson, language)) yield csvLines(rows.map((row) => row.map(String)));
}

/** Every answer, as CSV in pieces. */
export async function exportReport(
  viewer: Viewer,
  { lessonId }: LessonInput,
  language: Language,
): Promise<Result<AsyncGenerator<string>>> {
  return mapResult(await findReported(viewer, lessonId), (lesson) => writeCsv(lesson, language));
}

/** The same as an .xlsx, in which a spreadsheet leaves `1/2` and `007` as the pupil typed them. */
export async function exportReportWorkbook(
  viewer: Viewer,
  { lessonId }: LessonInput,
  language: Language,
): Promise<Result<AsyncGenerator<Uint8Array>>> {
  const widths = [24, 8, 50, 24, 24, 16, 26];
  return mapResult(await findReported(viewer, lessonId), (lesson) => writeWorkbook(widths, rowsOf(lesson, language)));
}
