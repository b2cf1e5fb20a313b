import type { GameUpdate } from "@/lib/contracts/game";
import type { RollInput } from "@/lib/contracts/game-inputs";
import type { Answered } from "@/lib/contracts/questions";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { MarkInput } from "@/lib/contracts/teams";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { playAction } from "@/lib/server/games/play";
import { readStoredGame } from "@/lib/server/games/read";
import { moveSeat } from "@/lib/server/games/rolls";
import type { StoredGame } from "@/lib/server/games/stored-game";
import { sideAsked } from "@/lib/server/questions/asking";
import { loadCopy } from "@/lib/server/questions/copies";

// Teams answer aloud, so their teacher shows the answer and marks it. The teacher holds every team's seat.

function unlessTeacher({ game, seats }: StoredGame, viewer: Viewer, seat: number): Failure | null {
  const allowed = game.lessonId !== null && game.hostId === viewer.id && seats[seat]?.userId === viewer.id;
  return allowed ? null : fail("forbidden", "groupFailures.teacherMarks");
}

function noQuestion(): Failure {
  return fail("stale_roll", "questionFailures.noneOpen");
}

export async function showAnswer(
  viewer: Viewer,
  { gameId, seat, n }: RollInput,
): Promise<Result<Pick<Answered, "answers">>> {
  const found = await readStoredGame({ viewer }, gameId);
  if (!found.ok) return found;
  const refusal = unlessTeacher(found.value, viewer, seat);
  if (refusal) return refusal;
  const { deckId } = found.value.game;
  const team = found.value.seats[seat];
  if (!deckId || !team?.quiz?.open || team.rolls !== n) return noQuestion();
  return ok({ answers: sideAsked(await loadCopy(deckId), team.quiz.open).card.right });
}

export function markTeam(viewer: Viewer, { right, ...roll }: MarkInput): Promise<Result<GameUpdate>> {
  return moveSeat(viewer, roll, (draft, team) => {
    const refusal = unlessTeacher(draft, viewer, team.seat);
    if (refusal) return refusal;
    return team.pending?.kind === "answer" ? playAction(draft, team, { kind: "answer", right }) : noQuestion();
  });
}
