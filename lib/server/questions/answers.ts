import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { moves } from "@/db/schema/games";
import type { GameUpdate } from "@/lib/contracts/game";
import type { AnswerInput } from "@/lib/contracts/game-inputs";
import type { Answered } from "@/lib/contracts/questions";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Card, type Deck, kindOfCard } from "@/lib/decks/deck";
import { markAnswer } from "@/lib/decks/marking/mark";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { playAction } from "@/lib/server/games/play";
import { readStoredGame } from "@/lib/server/games/read";
import { moveSeat } from "@/lib/server/games/rolls";
import { seatsOf } from "@/lib/server/games/stored-game";
import { cardsOf, sideAsked } from "./asking";
import { loadCopy } from "./copies";

const MOST_LISTED = 200;

function judge(
  card: Card,
  deck: Deck,
  answer: AnswerInput["answer"],
): Result<Pick<Answered, "given" | "right" | "onlyAccents">> {
  const kind = kindOfCard(card);
  const refuse = (reason: "mark" | "text" | "choice"): Result<never> =>
    fail("invalid_input", `questionFailures.needs.${reason}`, { field: "answer" });
  if (answer === null) return ok({ given: null, right: false });
  if (kind === "open") return typeof answer === "boolean" ? ok({ given: null, right: answer }) : refuse("mark");
  if (typeof answer === "boolean") return refuse("text");
  if (kind === "choice" && ![...card.right, ...card.wrong].includes(answer)) return refuse("choice");
  const mark = markAnswer(deck, card, answer);
  return ok({ given: answer, right: mark === "right", ...(mark === "accents" && { onlyAccents: true }) });
}

function answersOf({ deck, card }: { deck: Deck; card: Card }): Pick<Answered, "answers" | "answerLanguage"> {
  return { answers: card.right, ...(deck.answerLanguage && { answerLanguage: deck.answerLanguage }) };
}

/** Answers the question of roll `n`, once. The right answer is in this reply, and in nothing that others get. */
export async function answerQuestion(
  viewer: Viewer,
  input: AnswerInput,
): Promise<Result<GameUpdate & { answered: Answered }>> {
  let answered: Answered | undefined;
  const changed = await moveSeat(viewer, input, (draft, seat) => {
    const { quiz } = seat;
    if (seat.pending?.kind !== "answer" || !quiz?.open) return fail("stale_roll", "questionFailures.noneOpen");
    const { deck, card } = sideAsked(cardsOf(draft), quiz.open);
    const judged = judge(card, deck, input.answer);
    if (!judged.ok) return judged;
    answered = { seat: seat.seat, prompt: card.prompt, ...judged.value, ...answersOf({ deck, card }) };
    const { right, ...said } = judged.value;
    seat.quiz = { ...quiz, open: { ...quiz.open, ...said } };
    return playAction(draft, seat, { kind: "answer", right });
  });
  if (!changed.ok) return changed;
  if (!answered) throw new Error("An answer was played without being judged");
  return ok({ ...changed.value, answered });
}

/** The latest questions of the viewer's own seats, oldest first. Even after the game, other tables may have that deck. */
export async function readOwnAnswers(
  viewer: Viewer,
  gameId: string,
): Promise<Result<{ answers: (Answered & { seq: number })[] }>> {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const { deckId } = stored.value.game;
  if (!deckId) return ok({ answers: [] });
  const own = seatsOf(stored.value, viewer.id).map(({ seat }) => seat);
  const deck = await loadCopy(deckId);
  const rows = await db()
    .select({ seq: moves.seq, seat: moves.seat, right: moves.right, asked: moves.asked })
    .from(moves)
    .where(and(eq(moves.gameId, gameId), inArray(moves.seat, own), isNotNull(moves.asked)))
    .orderBy(desc(moves.seq))
    .limit(MOST_LISTED);
  const answers = rows.toReversed().flatMap(({ seq, seat, right, asked }) => {
    if (!asked) return [];
    const { prompt, given, onlyAccents } = asked;
    return { seq, seat, prompt, given, right: right === true, onlyAccents, ...answersOf(sideAsked(deck, asked)) };
  });
  return ok({ answers });
}
