// All that a thread can be asked to do. It is bundled on its own, as dist/thread.js, and has no database.
// Each function takes one argument. That and the result cross a thread boundary, so both are plain data.
import * as boards from "@/lib/boards/read-board";
import * as decks from "@/lib/decks/read-deck";
import * as workbooks from "@/lib/files/workbook";
import { WORK_CAP } from "@/lib/odds/budget";
import { type Outcome, runTask, type Task } from "@/lib/server/odds/tasks";

export function runWholeTask(task: Task): Outcome {
  return runTask(task, WORK_CAP);
}

export const { readBoard } = boards;
export const { readDeck } = decks;
export const { workbookText } = workbooks;
