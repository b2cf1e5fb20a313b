import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { type Failure, fail, type Result } from "@/lib/contracts/result";

const PATIENCE_MS = 12_000;

const undelivered = fail("unavailable", "That didn't get through. Check your connection and try again.");

/** Calls that nobody waits for any more, and that Next may still be holding others behind. */
const unawaited = new Set<Promise<unknown>>();

function stopAwaiting(call: Promise<unknown>): void {
  unawaited.add(call);
  void call.catch(() => null).then(() => unawaited.delete(call));
}

/**
 * Next sends actions one at a time, so a request lost in a tunnel would hold up every later one. Any navigation, even
 * to the same address, stops it waiting; the request itself carries on.
 */
function clearTheWay(): void {
  if (unawaited.size === 0) return;
  unawaited.clear();
  history.replaceState(null, "", location.href);
}

type Options = {
  /** Runs just before the page reloads because a new build has replaced this one. The action has not run. */
  beforeReload?: () => void;
};

/** Calls a server action. A lost connection or a long silence comes back as `unavailable` and can be retried. */
export async function callAction<T>(send: () => Promise<Result<T>>, options: Options = {}): Promise<Result<T>> {
  clearTheWay();
  const call = send();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<Failure>((resolve) => {
    timer = setTimeout(() => {
      stopAwaiting(call);
      resolve(undelivered);
    }, PATIENCE_MS);
  });
  try {
    return await Promise.race([call, silence]);
  } catch (error) {
    unstable_rethrow(error);
    if (!unstable_isUnrecognizedActionError(error)) return undelivered;
    options.beforeReload?.();
    location.reload();
    return fail("unavailable", "The game has been updated. Loading the new version…");
  } finally {
    clearTimeout(timer);
  }
}

/** For housekeeping whose failure doesn't matter. It never holds up a `callAction`. */
export function callInBackground(send: () => Promise<unknown>): void {
  stopAwaiting(send());
}
