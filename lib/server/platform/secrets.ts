import { createHash, randomBytes } from "node:crypto";

export function makeSecret(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

/** A fast hash is enough here: unlike a password, a random secret can't be guessed. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
