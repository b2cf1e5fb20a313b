import { commitNow, holdsCommits } from "@/db/last-commit";
import { shared } from "./shared";

const queues = shared("queues", () => new Map<string, Promise<unknown>>());

/** Runs `work` once all earlier work under the same key has ended, however it ended. */
export async function inQueue<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
  if (holdsCommits()) await commitNow();
  const mine = queues.get(key)?.then(work, work) ?? work();
  queues.set(key, mine);
  try {
    return await mine;
  } finally {
    if (queues.get(key) === mine) queues.delete(key);
  }
}
