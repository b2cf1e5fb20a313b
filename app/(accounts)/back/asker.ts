import { cookies, headers } from "next/headers";
import { rejoinLimits } from "@/lib/contracts/devices";
import { makeSecret } from "@/lib/server/platform/secrets";

// Someone who asks to rejoin may be signed out, so a cookie of its own says which requests are their browser's.

const COOKIE = "snakes.rejoin";

export async function askerSecret(): Promise<string> {
  return (await cookies()).get(COOKIE)?.value ?? "";
}

/** It outlasts the slowest request: the wait for an answer, for the guest, and for the asker. */
export async function keepAskerSecret(): Promise<string> {
  const secret = (await askerSecret()) || makeSecret();
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  const maxAge = 2 * rejoinLimits.seconds + rejoinLimits.wait.owner;
  (await cookies()).set(COOKIE, secret, { maxAge, secure, httpOnly: true, sameSite: "lax" });
  return secret;
}
