import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { makeMissesId } from "@/lib/classes/misses-id";
import type { LessonInput, Mistake, PupilAnswer, Report } from "@/lib/contracts/classes";
import { lessonKinds } from "@/lib/contracts/groups";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { kindOfCard } from "@/lib/decks/deck";
import { makeDeckChoice, parseDeckChoice } from "@/lib/decks/sides";
import { BYTE_ORDER_MARK, csvLines } from "@/lib/files/csv";
import { writeWorkbook } from "@/lib/files/write-workbook";
import type { Language } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { translatorFor } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { homeworkState } from "./homework";
import { type Answer, answersIn } from "./marked-answers";
import { findLesson, type LessonRow } from "./stored-class";

// The report of a lesson or of homework, for its teacher alone.

const MOST_LISTED = { cards: 100, mistakes: 3, given: 12, answers: 300 };

type Tally = Omit<Report["cards"][number], "mistakes" | "given"> & { given: Map<string, Mistake> };

async function findReported(viewer: Viewer, lessonId: string): Promise<Result<LessonRow>> {
  const allowed = await checkLimit("costly", viewer.id);
  return allowed.ok ? findLesson(viewer, lessonId, lessonKinds) : allowed;
}

/** A question that timed out says nothing about its card: the pupil may have left the room. */
function countCard(cards: Map<number, Tally>, answer: Answer): void {
  const { card, listedAs, prompt, given, mistake, result, reversed = false } = answer;
  if (result === "unanswered") return;
  const tally = cards.get(card) ?? {
    card,
    prompt: listedAs.prompt,
    answers: listedAs.right,
    typed: kindOfCard(listedAs) === "typed",
    asked: 0,
    missed: 0,
    given: new Map<string, Mistake>(),
  };
  cards.set(card, tally);
  tally.asked += 1;
  if (result === "wrong") tally.missed += 1;
  if (mistake === null || given === null) return;
  const group = tally.given.get(mistake) ?? { text: given, count: 0, prompt, reversed, accepted: result === "right" };
  group.count += 1;
  tally.given.set(mistake, group);
}

/** The order goes by the games' own marking, so that accepting an answer moves nothing under the teacher's finger. */
function mostMissed(cards: Map<number, Tally>): Report["cards"] {
  return [...cards.values()]
    .map((tally) => {
      const given = [...tally.given.values()].sort((a, b) => b.count - a.count);
      const forgiven = given.reduce((sum, { accepted, count }) => sum + (accepted ? count : 0), 0);
      const mistakes = given.flatMap(({ accepted, text }) => (accepted ? [] : text)).slice(0, MOST_LISTED.mistakes);
      return {
        card: { ...tally, given: given.slice(0, MOST_LISTED.given), mistakes },
        marked: tally.missed + forgiven,
      };
    })
    .filter(({ marked }) => marked > 0)
    .sort((a, b) => b.marked - a.marked || a.card.asked - b.card.asked)
    .slice(0, MOST_LISTED.cards)
    .map(({ card }) => card);
}

/** Everyone who had a seat, so that a pupil who was never asked is still listed. Homework lists the whole class. */
async function pupilsIn({ id: lessonId, groupId, kind }: LessonRow): Promise<Map<string, Report["pupils"][number]>> {
  const seated = await db()
    .select({ id: groupMembers.id, name: groupMembers.name, state: homeworkState })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .innerJoin(groupMembers, eq(groupMembers.id, seats.groupMemberId))
    .where(eq(games.lessonId, lessonId))
    .orderBy(groupMembers.name);
  const isHomework = kind === "homework";
  const listed = isHomework
    ? await db()
        .select({ id: groupMembers.id, name: groupMembers.name })
        .from(groupMembers)
        .where(eq(groupMembers.groupId, groupId))
        .orderBy(groupMembers.name)
    : [];
  const rows = [...listed.map((pupil) => ({ ...pupil, state: "not-started" as const })), ...seated];
  return new Map(
    rows.map(({ id, name, state }) => [
      id,
      { id, name: name ?? "", right: 0, wrong: 0, unanswered: 0, ...(isHomework && { homework: state }) },
    ]),
  );
}

export async function readReport(
  viewer: Viewer,
  { lessonId, pupilId }: LessonInput & { pupilId?: string },
): Promise<Result<Report>> {
  const lesson = await findReported(viewer, lessonId);
  if (!lesson.ok) return lesson;
  const [cards, pupils] = [new Map<number, Tally>(), await pupilsIn(lesson.value)];
  const answers: PupilAnswer[] = [];
  for await (const page of answersIn(lessonId)) {
    for (const answer of page) {
      const { prompt, given, result, at } = answer;
      const pupil = pupils.get(answer.pupilId);
      if (pupil) pupil[result] += 1;
      countCard(cards, answer);
      if (answer.pupilId === pupilId && answers.length < MOST_LISTED.answers)
        answers.push({ prompt, given, answers: answer.answers, result, at });
    }
  }
  const { groupId: classId, kind, settings, startedAt, endsAt, endedAt } = lesson.value;
  const misses = makeDeckChoice({ ...parseDeckChoice(settings.deck ?? ""), id: makeMissesId(lessonId) });
  return ok({
    classId,
    startedAt: startedAt.toISOString(),
    homework: kind === "homework" ? { dueAt: endsAt.toISOString(), open: endedAt === null } : null,
    missesDeck: [...cards.values()].some(({ missed }) => missed > 0) ? misses : null,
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
  for await (const page of answersIn(lesson.id)) {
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
