import { onThread, type Purpose } from "@/lib/server/threads/on-thread";
import { runTask, type Task, type TaskName, type TaskResult } from "./tasks";

/** A few milliseconds: enough for an ordinary board, which so never queues behind a monstrous one. */
const INLINE_WORK = 2e6;

/** Does a task without holding up the event loop: at once if it proves small, otherwise on a thread. */
export async function compute<Name extends TaskName>(task: Task<Name>, purpose: Purpose): Promise<TaskResult<Name>> {
  const attempt = runTask(task, INLINE_WORK);
  if (attempt.ok || attempt.error.code !== "board_too_complex") return attempt;
  return onThread("runWholeTask", task, purpose) as Promise<TaskResult<Name>>;
}
