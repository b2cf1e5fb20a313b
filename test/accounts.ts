import { randomBytes } from "node:crypto";
import { findViewer, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { signUp } from "@/lib/server/accounts/sign-up";
import { PASSWORD } from "./api";
import { must } from "./people";

/** A browser at an address that nothing else has used. */
export function newVisitor(): Visitor {
  return { kind: "browser", label: "test", address: randomBytes(6).toString("hex") };
}

export function newCredentials() {
  return { username: `user${randomBytes(4).toString("hex")}`, password: PASSWORD };
}

/** An account with a real password. `makeUser` is quicker where none is needed. */
export async function makeAccount() {
  const credentials = newCredentials();
  return { ...credentials, ...(await must(signUp(newVisitor(), credentials))) };
}

export async function isSignedIn({ secret }: SignedIn) {
  return (await findViewer(secret, "browser")) !== null;
}
