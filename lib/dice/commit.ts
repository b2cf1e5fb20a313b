import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** What a game publishes when it is created, so that its seed can't be swapped later. Both are hex. */
export function commitTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}
