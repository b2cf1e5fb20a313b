import { expect, test } from "vitest";
import { describeTimeLeft } from "./time-left";

test.each([
  [-5, "Time is up"],
  [29.9, "29 s left"],
  [3599, "59 min left"],
  [47.9 * 3600, "47 hours left"],
  [13.5 * 86_400, "13 days left"],
])("%d seconds read as %s", (seconds, words) => {
  expect(describeTimeLeft(seconds * 1000)).toBe(words);
});
