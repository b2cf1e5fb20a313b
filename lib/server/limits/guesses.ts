import type { Result } from "@/lib/contracts/result";
import { checkLimit, refundLimit } from "./check-limit";

/** Runs one try at an account's password or recovery code, within the limits for its address and its account. */
export async function limitGuesses<Value>(
  { account, address }: { account: string; address: string },
  guess: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const pair = `${address} ${account}`;
  // Narrowest first, so that tries it refuses use up neither the classmates' allowance nor the owner's.
  let allowed = await checkLimit("guess-at-account-from-address", pair);
  if (allowed.ok) allowed = await checkLimit("guess-from-address", address);
  if (allowed.ok) allowed = await checkLimit("guess-at-account", account);
  if (!allowed.ok) return allowed;

  const result = await guess();
  if (result.ok) {
    await refundLimit("guess-at-account-from-address", pair);
    await refundLimit("guess-from-address", address);
  }
  return result;
}
