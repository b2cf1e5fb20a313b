import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Outcome, Task, TaskName } from "./tasks";

const IDLE_MS = 30_000;

/** The work cap ends a task long before this. It is here for a library that runs away on some input. */
const PATIENCE_MS = 60_000;

/** One thread and the queue for it. The thread starts when there is work, and ends when there has been none for a while. */
export class Lane {
  /** Tasks that are queued or running. */
  length = 0;
  private thread: Worker | null = null;
  private last: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly entry: URL) {}

  run<Name extends TaskName>(task: Task<Name>): Promise<Outcome<Name>> {
    this.length++;
    const outcome = this.last.then(() => this.send(task)).finally(() => this.length--);
    // The caller gets the error. The next task only needs to know that this one is over.
    this.last = outcome.catch(() => null);
    return outcome;
  }

  private async send<Name extends TaskName>(task: Task<Name>): Promise<Outcome<Name>> {
    clearTimeout(this.idle);
    this.thread ??= new Worker(this.entry, { resourceLimits: { maxOldGenerationSizeMb: 256 } });
    const { thread } = this;
    try {
      thread.ref();
      thread.postMessage(task);
      const [outcome] = await once(thread, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
      thread.unref();
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      return outcome;
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  private stop(): void {
    void this.thread?.terminate();
    this.thread = null;
  }
}
