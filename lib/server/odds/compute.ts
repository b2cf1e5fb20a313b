import { fail } from "@/lib/contracts/result";
import { WORK_CAP } from "@/lib/odds/budget";
import { shared } from "@/lib/server/platform/shared";
import { Lane } from "./lane";
import { type Outcome, runTask, type Task, type TaskName } from "./tasks";

/** A few milliseconds: enough for an ordinary board, which so never queues behind a monstrous one. */
const INLINE_WORK = 2e6;
const LONGEST_QUEUE = 8;

/** Running games have a lane of their own, which nothing that a visitor sends can fill. */
export type Purpose = "game" | "request";

const slot = shared<{ lanes?: Record<Purpose, Lane> }>("odds-lanes", () => ({}));

/** The server entry says where the bundled thread is. Until then, as in most tests, all work is done in place. */
export function enableThreads(entry: URL): void {
  slot.lanes = { game: new Lane(entry), request: new Lane(entry) };
}

/** Does a task without holding up the event loop: at once if it proves small, otherwise on a thread. */
export async function compute<Name extends TaskName>(task: Task<Name>, purpose: Purpose): Promise<Outcome<Name>> {
  const lane = slot.lanes?.[purpose];
  const attempt = runTask(task, lane ? INLINE_WORK : WORK_CAP);
  if (!lane || attempt.ok || attempt.error.code !== "board_too_complex") return attempt;
  if (purpose === "request" && lane.length >= LONGEST_QUEUE) {
    return fail("unavailable", "The server is busy with other large boards. Try again in a moment.", { retryAfter: 5 });
  }
  return lane.run(task);
}
