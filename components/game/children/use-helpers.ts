import { setSwitch, useSwitch } from "@/lib/client/device-switch";
import type { Rules } from "@/lib/engine/rules";
import { isForLittleOnes } from "@/lib/engine/traits";

export type Helper = { on: boolean; set: (on: boolean) => void };

function useHelper(name: string, littleOnes: boolean): Helper {
  // Remembered apart, so that what a parent chooses for their own games doesn't change their child's.
  const key = `${name}${littleOnes ? ":little-ones" : ""}:v1`;
  return { on: useSwitch(key, littleOnes), set: (on) => setSwitch(key, on) };
}

/** What this device does for a small child. Both start on in a game for little ones, and off in any other. */
export function useHelpers(rules: Rules): { readAloud: Helper; counting: Helper } {
  const littleOnes = isForLittleOnes(rules);
  return { readAloud: useHelper("read-aloud", littleOnes), counting: useHelper("counting", littleOnes) };
}
