import { type Generated, generateBoard, type Wish } from "@/lib/boards/generate";
import type { BoardUse } from "@/lib/boards/read/sheet";
import type { ReadBoard } from "@/lib/boards/read-board";
import { ok, type Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import type { ChosenLayout, Imported } from "@/lib/files/table";
import type { Sheet } from "@/lib/files/text";
import { type Budget, WORK_CAP, withBudget } from "@/lib/odds/budget";
import { type GameLength, gameLength } from "@/lib/odds/game-length";
import { type LiveSeat, liveChances } from "@/lib/odds/live-chances";
import { type BoardReport, boardReport, jumpEffects } from "@/lib/odds/report";
import { type Review, type ReviewedGame, reviewGame } from "@/lib/odds/review";
import type { Scenario } from "@/lib/odds/throws";
import { chanceTimeline, type GameRecord, type Timeline } from "@/lib/odds/timeline";
import { trapsOn } from "@/lib/odds/traps";
import type { WinChances } from "@/lib/odds/win-chances";

/** What pages ask of the worker. Both sides of each question cross a thread boundary, so they are plain data. */
type Signatures = {
  length: { input: { setup: Scenario; players: number }; output: GameLength };
  chances: { input: { setup: Setup; seats: LiveSeat[] }; output: WinChances };
  timeline: { input: GameRecord; output: Timeline };
  review: { input: ReviewedGame; output: Review };
  report: { input: Setup; output: BoardReport };
  effects: { input: Setup; output: Record<number, number> };
  traps: { input: Setup; output: number[] };
  generate: { input: Wish; output: Generated };
  read: { input: { text: string; choices: ChosenLayout<BoardUse> }; output: Imported<ReadBoard, BoardUse> };
  trySheets: { input: Sheet[]; output: { sheet: Sheet; result: Result<ReadBoard> } };
};

export type Topic = keyof Signatures;
export type OddsRequest<Name extends Topic = Topic> = { name: Name; input: Signatures[Name]["input"] };
export type OddsReply<Name extends Topic = Topic> = Result<Signatures[Name]["output"]>;

function capped<Input, Output>(
  work: (input: Input, budget: Budget) => Result<Output>,
): (input: Input) => Result<Output> {
  return (input) => withBudget(WORK_CAP, (budget) => work(input, budget));
}

const answerers: {
  [Name in Topic]: (input: OddsRequest<Name>["input"]) => OddsReply<Name> | Promise<OddsReply<Name>>;
} = {
  length: capped(({ setup, players }, budget) => gameLength(setup, players, budget)),
  chances: capped(({ setup, seats }, budget) => liveChances(setup, seats, budget)),
  timeline: capped(chanceTimeline),
  review: capped(reviewGame),
  report: capped(boardReport),
  effects: (setup) => ok(jumpEffects(setup)),
  traps: capped((setup, budget) => ok(trapsOn(setup, budget))),
  generate: capped(generateBoard),
  // The parsers weigh more than all the rest, and only one page needs them.
  read: async ({ text, choices }) => ok((await import("@/lib/boards/read-board")).importBoard(text, choices)),
  trySheets: async (sheets) => {
    const { boardSheet, readBoard } = await import("@/lib/boards/read-board");
    const sheet = boardSheet(sheets);
    return ok({ sheet, result: readBoard(sheet.text) });
  },
};

export async function answer<Name extends Topic>({ name, input }: OddsRequest<Name>): Promise<OddsReply<Name>> {
  return answerers[name](input);
}
