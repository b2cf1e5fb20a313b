import { hash, verify } from "@node-rs/argon2";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { inQueue } from "@/lib/server/platform/queues";

// Argon2id is the library's default. Each hash records its own cost, so these can rise later.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Node has four threads for such work. One is left for encrypting cookies and receipts, which a commit may wait for. */
const HASHES_AT_ONCE = 3;
let hashesBegun = 0;

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  return inQueue(`password ${hashesBegun++ % HASHES_AT_ONCE}`, work);
}

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password, COST));
}

/** Refuses a password that would be among the first to be guessed. */
export async function ifWeak(password: string, username: string): Promise<Failure | null> {
  const { isEasyToGuess } = await import("./password-strength");
  if (isEasyToGuess(password, username) || usernameKey(password) === usernameKey(username))
    return fail("invalid_input", "accountFailures.password.weak", { field: "password" });
  return null;
}

/** The hash to store for a password that a person chose, unless it is weak. */
export async function hashChosenPassword(password: string, username: string): Promise<Result<string>> {
  return (await ifWeak(password, username)) ?? ok(await hashPassword(password));
}

/** Takes as long when there is no account to compare with. */
export async function passwordMatches(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  if (passwordHash) return inTurn(() => verify(passwordHash, password));
  await hashPassword(password);
  return false;
}
