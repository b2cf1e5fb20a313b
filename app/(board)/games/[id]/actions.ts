"use server";

import { redirect } from "next/navigation";
import {
  answerInput,
  awayInput,
  chatInput,
  choiceInput,
  gameInput,
  type RollInput,
  reactionInput,
  resignInput,
  rollInput,
  seatInput,
  seenInput,
  switchInput,
} from "@/lib/contracts/game-inputs";
import { isUuid } from "@/lib/contracts/ids";
import { reportInput } from "@/lib/contracts/owner";
import { mapResult, type Result } from "@/lib/contracts/result";
import { postMessage, setChat } from "@/lib/server/chat/messages";
import { resignGame } from "@/lib/server/games/leaving";
import { pauseGame, resumeGame, setAway } from "@/lib/server/games/pausing";
import { remindPlayer, stopWaitingFor } from "@/lib/server/games/reminders";
import { makeChoice, rollAllTurns, rollSeat } from "@/lib/server/games/rolls";
import { markSeen } from "@/lib/server/games/seen";
import { finishNow } from "@/lib/server/games/timekeeping";
import { reportToOwner } from "@/lib/server/owner/reports";
import { answerQuestion } from "@/lib/server/questions/answers";
import { playOn } from "@/lib/server/top/play-on";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

// None of these revalidates the page. Each answers with the game, and the screen shows that.

/** Answers with its `GameUpdate` as JSON text: React's serialiser would take longer over it than the roll takes. */
const rollOnce = action(rollInput, async (viewer, input) => mapResult(await rollSeat(viewer, input), JSON.stringify));

/**
 * Until the page's scripts have arrived, Roll posts a form. That is answered by a redirect to the game, which shows what
 * came of it, and which Back and reload don't post again.
 */
export async function roll(input: RollInput): Promise<Result<string>>;
export async function roll(form: FormData): Promise<never>;
export async function roll(input: RollInput | FormData): Promise<Result<string>> {
  if (!(input instanceof FormData)) return rollOnce(input);
  const gameId = String(input.get("gameId"));
  await rollOnce({ gameId, seat: Number(input.get("seat") || Number.NaN), n: Number(input.get("n") || Number.NaN) });
  redirect(isUuid(gameId) ? `/games/${gameId}` : "/");
}

export const rollAll = action(rollInput, rollAllTurns);
export const choose = action(choiceInput, makeChoice);
export const answer = action(answerInput, answerQuestion);
export const seen = action(seenInput, markSeen);

export const away = action(awayInput, setAway);
export const resign = action(resignInput, resignGame);
export const remind = action(seatInput, remindPlayer);
export const stopWaiting = action(seatInput, stopWaitingFor);
export const pause = action(gameInput, pauseGame);
export const resume = action(gameInput, resumeGame);

export const say = once(action(chatInput, postMessage));
export const react = once(action(reactionInput, postMessage));
export const report = action(reportInput, reportToOwner);
export const rematch = action(gameInput, playOn);
export const switchChat = action(switchInput, setChat);
export const finish = action(gameInput, finishNow);
