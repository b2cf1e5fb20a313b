import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { type Failure, fail, type Result } from "@/lib/contracts/result";
import { accountWasSwitched, adoptAccount } from "./tab-account";

const PATIENCE_MS = 12_000;

const undelivered = fail("unavailable", "common.undelivered");

/** Calls that Next is still busy with, and whether anybody waits for each. */
const underWay = new Map<Promise<unknown>, { awaited: boolean }>();

function track(call: Promise<unknown>, awaited: boolean): { awaited: boolean } {
  const state = { awaited };
  underWay.set(call, state);
  void call.catch(() => null).then(() => underWay.delete(call));
  return state;
}

/**
 * Next sends actions one at a time, so a request lost in a tunnel would hold up every later one. Any navigation, even
 * to the same address, stops it waiting; the request itself carries on.
 */
function clearTheWay(urgent: boolean): void {
  const [first] = underWay;
  if (!first || (first[1].awaited && !urgent)) return;
  underWay.delete(first[0]);
  history.replaceState(null, "", location.href);
}

type Options = {
  /** Doesn't wait for the call before it, even if somebody else does. */
  urgent?: boolean;
  /** Runs just before the page reloads because a new build has replaced this one. The action has not run. */
  beforeReload?: () => void;
};

/** Calls a server action. A lost connection or a long silence comes back as `unavailable` and can be retried. */
export async function callAction<T>(send: () => Promise<Result<T>>, options: Options = {}): Promise<Result<T>> {
  if (accountWasSwitched()) {
    return fail("wrong_moment", "common.accountSwitched");
  }
  clearTheWay(options.urgent ?? false);
  const call = send().finally(adoptAccount);
  const state = track(call, true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<Failure>((resolve) => {
    timer = setTimeout(() => {
      state.awaited = false;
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
    return fail("unavailable", "common.updated");
  } finally {
    clearTimeout(timer);
  }
}

/** For housekeeping that is repeated anyway. It never holds up a `callAction`, and its failure doesn't matter. */
export function callInBackground(send: () => Promise<unknown>): void {
  clearTheWay(false);
  if (underWay.size === 0 && !accountWasSwitched()) track(send(), false);
}
