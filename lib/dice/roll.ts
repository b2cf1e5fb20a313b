import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** The server's seed in hex, and what each seat's browser added, in seat order. The last seats may be latecomers'. */
export type DiceSource = { seed: string; entropy: readonly string[]; latecomers?: number };

function rollDie(key: Uint8Array, label: string, faces: number): number {
  // The top few values would favour the low faces, so they are drawn again.
  const fairBelow = Math.floor(2 ** 32 / faces) * faces;
  for (let attempt = 0; ; attempt++) {
    const digest = hmac(sha256, key, utf8ToBytes(`${label}|${attempt}`));
    const drawn = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    if (drawn < fairBelow) return 1 + (drawn % faces);
  }
}

/** Roll `n` of a seat. It is the same whoever asks and whenever, so a retry or a deadline changes nothing. */
export function rollDice(
  { seed, entropy, latecomers = 0 }: DiceSource,
  { dice, faces }: { dice: number; faces: number },
  seat: number,
  n: number,
): number[] {
  const key = hexToBytes(seed);
  // A seat's dice depend on those who were there when it began to play, so that no arrival changes anyone else's.
  const known = entropy.slice(0, Math.max(entropy.length - latecomers, seat + 1));
  return Array.from({ length: dice }, (_, k) => rollDie(key, `${known.join(",")}|${seat}|${n}|${k}`, faces));
}
