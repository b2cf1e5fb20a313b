import { headers } from "next/headers";
import { decode, encode } from "next-auth/jwt";
import { type Attempt, isAttempt } from "@/lib/contracts/attempt";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { failureFor } from "@/lib/server/platform/guard";
import { claimReceipt, workAndAnswer } from "@/lib/server/platform/receipts";
import { runtime } from "@/lib/server/platform/runtime";
import { hashSecret } from "@/lib/server/platform/secrets";
import { resumeSession } from "./auth";
import { currentSessionSecret } from "./viewer";

/** `session` is the secret of a session that the action opened, whose cookie may have been lost with the reply. */
type Receipt<Value> = { value: Value; session: string | null };

type Seal = { secret: string; salt: string };

async function repeat<Value>(token: string, seal: Seal): Promise<Result<Value>> {
  const receipt = await decode<Receipt<Value>>({ token, ...seal });
  if (!receipt) throw new Error("A receipt is empty");
  const resumed = receipt.session ? await resumeSession(receipt.session) : ok(null);
  return resumed.ok ? ok(receipt.value) : resumed;
}

async function doOnce<Value>(request: string, work: () => Promise<Result<Value>>): Promise<Result<Value>> {
  // An answer may hold a secret, so both finding and reading it take the request itself, which is never stored.
  const seal = { secret: `${runtime().secret} ${request}`, salt: "receipt" };
  const key = hashSecret(seal.secret);
  const earlier = await claimReceipt(key);
  if (earlier === "busy") return fail("unavailable", "failures.stillBusy");
  if (earlier !== "claimed") return repeat(earlier.answer, seal);

  const before = await currentSessionSecret();
  return workAndAnswer(key, work, async (value) => {
    const after = await currentSessionSecret();
    const token: Receipt<Value> = { value, session: after === before ? null : after };
    return encode({ token, ...seal });
  });
}

/**
 * For an action that must not happen twice when its reply is lost and the button is pressed again. The repeat gets
 * the first answer, and the first one's sign-in. The answer commits with the action's last transaction, so do
 * there what must not be repeated. A refusal is not kept. The action answers in plain JSON and doesn't redirect.
 */
export function once<Input, Value>(
  send: (input: Input) => Promise<Result<Value>>,
): (input: Input, attempt: Attempt) => Promise<Result<Value>> {
  return async (input, attempt) => {
    if (!isAttempt(attempt)) return send(input);
    const which = (await headers()).get("next-action");
    try {
      return await doOnce(JSON.stringify([attempt, which, input]), () => send(input));
    } catch (error) {
      return failureFor(error);
    }
  };
}
