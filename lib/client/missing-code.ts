import { readStored, writeStored } from "./stored";

const RETRY_MS = 2000;
const LOOP_MS = 30_000;
const KEY = "reloaded-for-code";

async function serverIsUp(): Promise<boolean> {
  const reply = await fetch("/api/health", { cache: "no-store" }).catch(() => null);
  return reply?.ok ?? false;
}

export async function untilServerAnswers(): Promise<void> {
  while (!(await serverIsUp())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/**
 * For an `import()` that failed: the network is away, or a new build has replaced the file. The rest of the page
 * carries on until the server answers, and is then reloaded. If that didn't help a moment ago, it is a real error.
 */
export async function reloadForMissingCode(error: unknown): Promise<never> {
  await untilServerAnswers();
  if (Date.now() - Number(readStored("sessionStorage", KEY)) < LOOP_MS) throw error;
  writeStored("sessionStorage", KEY, Date.now());
  location.reload();
  return new Promise(() => {});
}
