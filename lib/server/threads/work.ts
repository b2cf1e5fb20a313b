// All that a thread can be asked to do. It is bundled on its own, as dist/thread.js, and has no database.
// Each function takes one argument. That and the result cross a thread boundary, so both are plain data.
import { boardSheet, readBoard } from "@/lib/boards/read-board";
import { namesSheet, readNames } from "@/lib/classes/read-names";
import { gamesApi } from "@/lib/contracts/api/games";
import { parseJsonInput } from "@/lib/contracts/input";
import { mapResult, type Result } from "@/lib/contracts/result";
import { deckSheet, readDeck } from "@/lib/decks/read-deck";
import { parseSetup } from "@/lib/engine/setup";
import { simulate } from "@/lib/engine/simulate";
import type { Sheet } from "@/lib/files/text";
import * as workbooks from "@/lib/files/workbook";
import type { Phrase } from "@/lib/i18n/phrase";
import { WORK_CAP } from "@/lib/odds/budget";
import { runTask, type Task, type TaskResult } from "@/lib/server/odds/tasks";

export function runWholeTask(task: Task): TaskResult {
  return runTask(task, WORK_CAP);
}

export const { openWorkbook } = workbooks;

/** Nobody is there to choose a sheet, so a note says which one was read. */
function sheetReader<Read extends { notes: Phrase[] }>(
  pick: (sheets: Sheet[]) => Sheet,
  read: (text: string) => Result<Read>,
): (sheets: Sheet[]) => Result<Read> {
  return (sheets) => {
    const { name, text, notes } = pick(sheets);
    const which: Phrase[] = sheets.length > 1 ? [{ key: "files.sheetRead", values: { name } }] : [];
    return mapResult(read(text), (value) => ({ ...value, notes: [...which, ...notes, ...value.notes] }));
  };
}

export const readBoardSheets = sheetReader(boardSheet, readBoard);
export const readDeckSheets = sheetReader(deckSheet, readDeck);
export const readNamesSheets = sheetReader(namesSheet, readNames);

/** From the body of `POST /simulation` to that of its reply. */
export function simulateRequest(bytes: Uint8Array): Result<string> {
  const body = parseJsonInput(gamesApi.simulate.body, bytes);
  if (!body.ok) return body;
  const setup = parseSetup(body.value);
  if (!setup.ok) return setup;
  return mapResult(simulate(setup.value, body.value.players, body.value.rolls, body.value), JSON.stringify);
}
