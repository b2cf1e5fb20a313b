import { headers } from "next/headers";
import { fail, type Result } from "@/lib/contracts/result";
import { type PasskeySite, passkeySiteAt } from "@/lib/server/accounts/passkey-site";
import type { PasskeyCaller } from "@/lib/server/accounts/passkeys";
import { originOf, visitorOf } from "./visitor";

/** Null where passkeys can't work, and pages then leave them out. */
export async function currentPasskeySite(): Promise<PasskeySite | null> {
  return passkeySiteAt(originOf(await headers()));
}

/** Fits a passkey's use case to `action` or `openAction`. `need` is whether it makes a passkey, or uses one. */
export function withPasskeys<Who, Input, Value>(
  need: "make" | "use",
  run: (caller: PasskeyCaller<Who>, input: Input) => Promise<Result<Value>>,
): (viewer: Who, input: Input) => Promise<Result<Value>> {
  return async (viewer, input) => {
    const site = await currentPasskeySite();
    if (!site || (need === "make" && !site.takesNew)) return fail("forbidden", "accountFailures.passkey.notHere");
    return run({ viewer, site, visitor: visitorOf(await headers(), "browser") }, input);
  };
}
