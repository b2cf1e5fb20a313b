// All that a thread can be asked to do. It is bundled on its own, as dist/thread.js, and has no database.
// Each function takes one argument. That and the result cross a thread boundary, so both are plain data.
import * as boards from "@/lib/boards/read-board";
import { gamesApi } from "@/lib/contracts/api/games";
import { parseJsonInput } from "@/lib/contracts/input";
import { mapResult, type Result } from "@/lib/contracts/result";
import * as decks from "@/lib/decks/read-deck";
import { parseSetup } from "@/lib/engine/setup";
import { simulate } from "@/lib/engine/simulate";
import * as workbooks from "@/lib/files/workbook";
import { WORK_CAP } from "@/lib/odds/budget";
import { type Outcome, runTask, type Task } from "@/lib/server/odds/tasks";

export function runWholeTask(task: Task): Outcome {
  return runTask(task, WORK_CAP);
}

export const { readBoard } = boards;
export const { readDeck } = decks;
export const { workbookText } = workbooks;

/** From the body of `POST /simulation` to that of its reply. */
export function simulateRequest(bytes: Uint8Array): Result<string> {
  const body = parseJsonInput(gamesApi.simulate.body, bytes);
  if (!body.ok) return body;
  const setup = parseSetup(body.value);
  if (!setup.ok) return setup;
  return mapResult(simulate(setup.value, body.value.players, body.value.rolls, body.value), JSON.stringify);
}
