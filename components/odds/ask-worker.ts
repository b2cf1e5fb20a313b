import { fail } from "@/lib/contracts/result";
import type { OddsReply, OddsRequest, Topic } from "./questions";

/** Long enough to skip the states that someone types or drags through. */
const SETTLE_MS = 60;

/** Starting a worker costs more than most answers, so one that is nearly done is left to finish. */
const GRACE_MS = 400;

const idle: Worker[] = [];

/** Answers a question off the main thread. Aborting frees the worker, even in the middle of a huge board. */
export async function askWorker<Name extends Topic>(
  question: OddsRequest<Name>,
  signal: AbortSignal,
): Promise<OddsReply<Name>> {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" });

  return new Promise((resolve) => {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const finish = (answer: OddsReply<Name>): void => {
      clearTimeout(grace);
      signal.removeEventListener("abort", abandon);
      resolve(answer);
    };
    const giveUp = (): void => {
      worker.terminate();
      finish(fail("unavailable", "oddsFailures.workerFailed"));
    };
    const abandon = (): void => {
      grace = setTimeout(giveUp, GRACE_MS);
    };
    signal.addEventListener("abort", abandon);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<OddsReply<Name>>) => {
      idle.push(worker);
      finish(data);
    };
    worker.postMessage(question);
  });
}
