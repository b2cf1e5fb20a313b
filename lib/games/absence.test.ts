import { expect, test } from "vitest";
import { absenceOf, rollsAtOnce, waitsForReturn } from "./absence";
import { policyOf } from "./policy";

const here = { kind: "local", userId: "ada", away: false, racing: true };
const seats = {
  here,
  away: { ...here, away: true },
  home: { ...here, away: true, racing: false },
  suspended: { ...here, lockedOut: true },
  unheld: { ...here, userId: null },
  bot: { ...here, kind: "bot", userId: null },
};

test.for([
  ["friendly", "here", null, false],
  ["friendly", "bot", null, true],
  ["friendly", "away", "away", true],
  ["circle", "suspended", "locked-out", true],
  ["circle", "unheld", "gone", true],
  ["lesson", "unheld", "freed", true],
] as const)("in a %s game, the absence of a seat that is %s is %s", ([origin, name, absence, rolledFor]) => {
  expect([absenceOf(policyOf(origin), seats[name]), rollsAtOnce(seats[name])]).toEqual([absence, rolledFor]);
});

test.for([
  ["friendly", "away here", false],
  ["friendly", "away suspended bot", true],
  ["friendly", "home bot", false],
  ["friendly", "unheld bot", false],
  ["lesson", "unheld here", false],
  ["lesson", "unheld unheld", true],
  ["lesson", "unheld home", true],
] as const)("a %s game of %s waits: %s", ([origin, names, waits]) => {
  const seated = names.split(" ").map((name) => seats[name]);
  expect(waitsForReturn(policyOf(origin), seated, ({ racing }) => racing)).toBe(waits);
});
