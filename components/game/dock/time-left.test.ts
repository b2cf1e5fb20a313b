import { expect, test } from "vitest";
import { formatDuration } from "@/lib/i18n/duration";
import { roughSeconds } from "./time-left";

test.each([
  [-5, "0 seconds"],
  [29.9, "29 seconds"],
  [3599, "59 minutes"],
  [47.9 * 3600, "47 hours"],
  [13.5 * 86_400, "13 days"],
])("%d seconds read as %s", (seconds, words) => {
  expect(formatDuration("en", roughSeconds(seconds * 1000))).toBe(words);
});
