import { afterCommit } from "@/db/last-commit";
import { noteOutage } from "./health";
import { log } from "./log";
import { shared } from "./shared";

/** Every server runs every job, so a job must be safe beside its twins. It returns true when more work is waiting. */
export type Job = { name: string; everySeconds: number; run: () => Promise<unknown> };

const alarms = shared("job-alarms", () => new Map<string, () => void>());

/** Runs a job now instead of at its next interval. Only a short cut: the work itself is always a row. */
export function wakeJob(name: string): void {
  afterCommit(() => alarms.get(name)?.());
}

/** Each job has its own loop, so that a slow mail server can't hold up a deadline. Returns the way to stop it. */
export function startJob({ name, everySeconds, run }: Job): () => Promise<void> {
  let stopped = false;
  let woken = false;
  let endSleep = (): void => {};
  const wake = (): void => {
    woken = true;
    endSleep();
  };
  const sleep = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, everySeconds * 1000);
      endSleep = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  async function loop(): Promise<void> {
    while (!stopped) {
      woken = false;
      const more = await run().catch((err: unknown) => {
        if (!noteOutage(err)) log.error({ err, job: name }, "A job failed");
      });
      // The embedded database answers without yielding to the event loop, so a busy job has to.
      await (more === true || woken ? new Promise(setImmediate) : sleep());
    }
  }

  alarms.set(name, wake);
  const running = loop();
  return () => {
    stopped = true;
    wake();
    return running;
  };
}
