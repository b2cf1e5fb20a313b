import { randomBytes } from "node:crypto";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { openSession } from "@/lib/server/accounts/sessions";
import { inEnglish } from "@/lib/server/i18n/translator";

async function viewerFor(values: typeof users.$inferInsert) {
  const [user] = await db().insert(users).values(values).returning();
  return (await openSession(db(), user.id, { kind: "api", label: "test" })).viewer;
}

/** An account without the cost of hashing a password. */
export function makeUser(name = "player", values: Partial<typeof users.$inferInsert> = {}) {
  const username = `${name}${randomBytes(4).toString("hex")}`;
  return viewerFor({
    username,
    usernameKey: usernameKey(username),
    passwordHash: "none",
    displayName: name,
    ...values,
  });
}

export function makeGuest(name = "Guest") {
  return viewerFor({ displayName: name });
}

/** The value of a use case that is expected to work. */
export async function must<T>(pending: Result<T> | Promise<Result<T>>) {
  const result = await pending;
  if (!result.ok) throw new Error(`${result.error.code}: ${inEnglish(result.error)}`);
  return result.value;
}

/** The code of a refusal, or "ok". */
export async function codeOf(pending: Result<unknown> | Promise<Result<unknown>>) {
  const result = await pending;
  return result.ok ? "ok" : result.error.code;
}
